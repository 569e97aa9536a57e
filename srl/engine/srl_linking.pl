:- module(srl_linking,
          [ link_program/2              % +Module, -Done
          ]).
:- use_module(library(apply), [maplist/4]).
:- use_module(library(lists), [member/2]).
:- use_module(srl(srl_loading), [program_rule/4]).
:- use_module(srl_calls, [defines/2]).
:- use_module(srl_tabling, [table_recursion/2]).

/** <module> What can be done for a program only once all of it has been read
*/

%!  link_program(+Module, -Done) is det.
%
%   Make every rule call the program's own definitions, and its recursive Datalog predicates end.

link_program(Module, []) :-
    rule_predicates(Module, Predicates),
    forall(member(Predicate, Predicates), relink(Module, Predicate)),
    table_recursion(Module, Predicates).

rule_predicates(Module, Predicates) :-
    findall(Name/Arity, ( program_rule(Module, Head, _, _), functor(Head, Name, Arity) ), Found),
    sort(Found, Predicates).

%   The compiler binds a call of length/2 or number/1 to the built-in, even if the program has its own.
%   A call through call/N is looked up when it runs.

relink(Module, Name/Arity) :-
    functor(Head, Name, Arity),
    (   \+ \+ ( program_rule(Module, Head, Written, _),
                linked(Module, Written, Changed),
                Changed \== Written
              )
    ->  findall(Rule, rule(Module:Head, Rule), Rules),
        retractall(Module:Head),
        forall(member(Rule0, Rules),
               ( linked_rule(Module, Rule0, Rule),
                 assertz(Module:Rule)
               ))
    ;   true
    ).

linked_rule(Module, Qualified, Rule) :-
    strip_module(Qualified, _, Rule0),
    (   Rule0 =.. [Neck, Head, Body0],
        memberchk(Neck, [:-, =>, ?=>])
    ->  linked(Module, Body0, Body),
        Rule =.. [Neck, Head, Body]
    ;   Rule = Rule0
    ).

linked(Module, Goal0, Goal) :-
    subsumes_term('|'(_, _), Goal0),
    !,
    Goal0 = '|'(Either, Or),
    linked(Module, (Either ; Or), Goal).
linked(Module, Goal0, Goal) :-
    compound(Goal0),
    compound_name_arguments(Goal0, Name, Arguments0),
    length(Arguments0, Arity),
    current_predicate(system:Name/Arity),
    (   defines(Module, Goal0)
    ->  Goal =.. [call, Name|Arguments0]
    ;   predicate_property(system:Goal0, meta_predicate(Spec)),
        Spec =.. [_|Kinds],
        maplist(linked_argument(Module), Kinds, Arguments0, Arguments),
        Goal =.. [Name|Arguments]
    ),
    !.
linked(_, Goal, Goal).

linked_argument(Module, Kind, Argument0, Argument) :-
    (   memberchk(Kind, [0, ^])
    ->  linked(Module, Argument0, Argument)
    ;   Argument = Argument0
    ).
