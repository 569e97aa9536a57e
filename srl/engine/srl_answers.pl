:- module(srl_answers,
          [ goal_table/3,               % +Module, +Query, -Reply
            goal_answers/4,             % +Module, +Query, +Inputs, -Reply
            rows_coded/2                % +Rows, -Reply
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module(library(terms), [term_size/2]).
:- use_module(srl(srl_loading), []).
:- use_module(srl_calls, [defines/2]).
:- use_module(srl_guards, [guarded/2, limit/2, with_stack_limit/1]).

/** <module> The answers of a background, in bulk

Answers are rows, sorted and distinct. They travel flat and _coded_, as [Count, Values, Codes]: how many
rows, each different term once, then for each cell its position among them.
*/

%!  goal_table(+Module, +Query, -Reply) is det.
%
%   Query is Row-Goal, and Reply has every Row. It is null if some are not ground, or if finding them takes
%   far more inferences than it takes to list the program's facts.

goal_table(Module, Row-Goal, Reply) :-
    aggregate_all(sum(Count),
                  ( defines(Module, Head),
                    predicate_property(Module:Head, number_of_clauses(Count))
                  ),
                  Clauses),
    Limit is 2_000_000 + 10 * Clauses,
    (   call_with_inference_limit(findall(Row, Module:Goal, Found), Limit, Outcome),
        Outcome \== inference_limit_exceeded,
        ground(Found)
    ->  sort(Found, Rows),
        rows_coded(Rows, Reply)
    ;   Reply = json(null)
    ).

%!  goal_answers(+Module, +Query, +Inputs, -Reply) is det.
%
%   Query is query(Input, Output, Goal). Reply has the number of Output rows for each of Inputs, then the
%   rows. A call that throws or passes a limit is refused: it never counts as failing.

goal_answers(Module, Query, Inputs, [json(Counts), Reply]) :-
    inputs_answers(Inputs, Module, Query, Answers),
    maplist(length, Answers, Counts),
    append(Answers, Rows),
    rows_coded(Rows, Reply).

%   The limit on the stacks is renewed as the answers pile up, so that they do not count as an overflow.

inputs_answers([], _, _, []) :-
    !.
inputs_answers(Inputs, Module, Query, Answers) :-
    (   length(First, 64),
        append(First, Rest, Inputs)
    ->  true
    ;   First-Rest = Inputs-[]
    ),
    with_stack_limit(findall(Rows, input_rows(First, Module, Query, Rows), Answers, Later)),
    inputs_answers(Rest, Module, Query, Later).

input_rows(Inputs, Module, query(Input, Output, Goal), Rows) :-
    member(Input, Inputs),
    guarded(outputs(Output, Module, Goal, Rows), Goal).

outputs([], Module, Goal, Rows) :-
    (   \+ proved(Goal, Module)
    ->  Rows = []
    ;   Rows = [[]]
    ).
outputs([First|Rest], Module, Goal, Rows) :-
    findall([First|Rest], counted(Goal, Module), Found),
    (   Found == []
    ->  Rows = []
    ;   copy_term_nat(Found, Plain),
        sort(Plain, Rows),
        must_be_shallow(Rows)
    ).

counted(Goal, Module) :-
    Count = count(0),
    proved(Goal, Module),
    arg(1, Count, Before),
    (   limit(answers, Before)
    ->  format(string(Cause), 'over ~D answers, which is srl\'s limit for one call', [Before]),
        throw(srl_stop(Cause))
    ;   After is Before + 1,
        nb_setarg(1, Count, After)
    ).

%   Called as a whole, a negation would be compiled, and number/1 in it bound to the built-in.

proved(\+ Goal, Module) :-
    !,
    \+ proved(Goal, Module).
proved(Goal, Module) :-
    call(Module:Goal).

must_be_shallow(Rows) :-
    limit(nesting, Depth),
    (   acyclic_term(Rows),
        term_size(Rows, Cells),
        Cells < Depth
    ->  true
    ;   RowsDepth is Depth + 2,
        srl_loading:must_be_shallow(Rows, RowsDepth)
    ).

%!  rows_coded(+Rows, -Reply) is det.
%
%   Reply is [Count, Values, Codes].

rows_coded(Rows, [Count, values(Values), json(Codes)]) :-
    length(Rows, Count),
    setup_call_cleanup(trie_new(Known),
                       coded([], Rows, Known, 0, Values, Codes),
                       trie_destroy(Known)).

coded([], Rows, Known, Next, Values, Codes) :-
    (   Rows = [Row|Rest]
    ->  coded(Row, Rest, Known, Next, Values, Codes)
    ;   Values = [],
        Codes = []
    ).
coded([Term|Terms], Rows, Known, Next0, Values0, [Code|Codes]) :-
    (   trie_lookup(Known, Term, Code)
    ->  Next = Next0,
        Values0 = Values
    ;   trie_insert(Known, Term, Next0),
        Code = Next0,
        Next is Next0 + 1,
        Values0 = [Term|Values]
    ),
    coded(Terms, Rows, Known, Next, Values, Codes).
