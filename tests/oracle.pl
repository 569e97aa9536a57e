/** What features are worth, by plain SWI-Prolog. Shares no code with srl.

    swipl oracle.pl -- BACKGROUND QUESTIONS

QUESTIONS holds feature/4 and example/1 facts. Prints a line per feature, with a number per example.
*/

:- module(oracle, []).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(readutil)).
:- op(500, fy, user:(#)).
:- initialization(main, main).

user:term_expansion((:- Directive), []) :-
    functor(Directive, Name, _),
    memberchk(Name, [mode, modeh, modeb, determination, set]).

main :-
    current_prolog_flag(argv, [Background, Questions]),
    style_check(-discontiguous),
    style_check(-singleton),
    load_files(user:Background, [encoding(utf8)]),
    read_file_to_terms(Questions, Facts, [encoding(utf8)]),
    forall(member(feature(_, Head, Aggregate, Body), Facts),
           ( forall(member(example(Head), Facts),
                    ( value(Aggregate, Body, Value),
                      format('~w ', [Value])
                    )),
             nl
           )).

value(exists, Body, Value) :-
    !,
    (   user:Body
    ->  Value = 1
    ;   Value = 0
    ).
value(Aggregate, Body, Value) :-
    term_variables(Body, Locals),
    Aggregate =.. [Name|Variable],
    findall(Variable-Locals, user:Body, Proofs),
    sort(Proofs, Bindings),
    findall(X, member([X]-_, Bindings), Xs),
    (   Bindings == []
    ->  Value = 0
    ;   reduced(Name, Bindings, Xs, Value)
    ).

reduced(count, Bindings, _, N) :- length(Bindings, N).
reduced(distinct, _, Xs, N) :- sort(Xs, Set), length(Set, N).
reduced(sum, _, Xs, Sum) :- maplist(number, Xs), sum_list(Xs, Sum).
reduced(avg, _, Xs, Mean) :- reduced(sum, _, Xs, Sum), length(Xs, N), Mean is float(Sum) / N.
reduced(min, _, Xs, Min) :- maplist(number, Xs), min_list(Xs, Min).
reduced(max, _, Xs, Max) :- maplist(number, Xs), max_list(Xs, Max).
