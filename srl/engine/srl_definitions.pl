:- module(srl_definitions,
          [ goal_definition/4,          % +Module, +Trust, +Goal, -Reply
            program_predicates/2,       % +Module, -Reply
            unmentioned/3               % +Module, +Terms, -Positions
          ]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(ugraphs), [top_sort/2, vertices_edges_to_ugraph/3]).
:- use_module(srl(srl_loading), [program_rule/4]).
:- use_module(srl_calls, [declare_missing/2, defines/2, goal_calls/3]).
:- use_module(srl_safety, [use_danger/3]).

/** <module> What a program defines, and how far a goal may be treated as a relation

From the most to the least freedom, a goal is:

  - a _join_ if it reaches only facts, through conjunction and disjunction, with no recursion. It can be
    listed once and joined in any order.
  - _logical_ if nothing that it reaches can tell a bound argument from an unbound one, short of raising an
    error. A call with an argument unbound then says what every call with it bound would.
  - _procedural_ otherwise. Only a call bound as in the clause can be trusted.
*/

%!  goal_definition(+Module, +Trust, +Goal, -Reply) is det.
%
%   Reply is [unsafe, Origin, Danger] unless Goal is safe or Trust is `true`. Otherwise it is [Purity, Missing,
%   Reached]: the predicates that Goal reaches without a definition and with one. Purity is `undefined` if Goal
%   itself has none.

goal_definition(Module, Trust, Goal, Reply) :-
    goal_calls(Module, Goal, Calls),
    (   Trust == false,
        member(call(_, Origin, Use), Calls),
        use_danger(Module, Use, Danger)
    ->  (   Origin-Use == goal-computed,
            memberchk(call(_, Rule, parameter(_, _)), Calls)
        ->  origin_list(Rule, Place)
        ;   origin_list(Origin, Place)
        ),
        Reply = [unsafe, Place, Danger]
    ;   predicates(missing(_), Calls, Missing),
        predicates(program(_), Calls, Reached),
        forall(member([Name, Arity], Missing), declare_missing(Module, Name/Arity)),
        calls_purity(Calls, Module, Purity),
        Reply = [Purity, Missing, Reached]
    ).

origin_list(goal, []).
origin_list(Stream-Offset, [Stream, Offset]).

predicates(Kind, Calls, Predicates) :-
    arg(1, Kind, Name/Arity),
    findall([Name, Arity], member(call(_, _, Kind), Calls), Found),
    sort(Found, Predicates).

calls_purity(Calls, _, undefined) :-
    memberchk(call(goal, _, missing(_)), Calls),
    !.
calls_purity(Calls, Module, procedural) :-
    member(call(_, _, Use), Calls),
    procedural(Use, Module),
    !.
calls_purity(Calls, _, join) :-
    \+ memberchk(call(_, _, builtin(_)), Calls),
    findall(Caller-Callee, member(call(Caller, _, program(Callee)), Calls), Edges),
    vertices_edges_to_ugraph([], Edges, Graph),
    top_sort(Graph, _),
    !.
calls_purity(_, _, logical).

procedural(computed, _).
procedural(foreign(_, _), _).
procedural(parameter(_, _), _).
procedural(program(Name/Arity), Module) :-
    functor(Head, Name, Arity),
    \+ predicate_property(Module:Head, number_of_rules(0)),
    \+ program_rule(Module, Head, _, _).
procedural(builtin(Goal), _) :-
    functor(Goal, Name, Arity),
    \+ memberchk(Name/Arity,
                 [ fail/0, false/0, (=)/2, dif/2, (is)/2, (<)/2, (>)/2, (=<)/2, (>=)/2, (=:=)/2, (=\=)/2,
                   append/3, arg/3, between/3, last/2, length/2, member/2, nextto/3, nth0/3, nth1/3, select/3
                 ]).

%!  program_predicates(+Module, -Reply) is det.
%
%   Reply has [Name, Arity, Clauses, Reserved] for each predicate of the program, in order. Reserved is whether
%   ISO Prolog has a built-in of that name.

program_predicates(Module, Reply) :-
    findall([Name, Arity, Clauses, json(Reserved)],
            ( defines(Module, Head),
              functor(Head, Name, Arity),
              \+ sub_atom(Name, 0, _, _, $),
              predicate_property(Module:Head, number_of_clauses(Clauses)),
              (   current_predicate(system:Name/Arity),
                  predicate_property(system:Head, iso)
              ->  Reserved = true
              ;   Reserved = false
              )
            ),
            Found),
    sort(Found, Reply).

%!  unmentioned(+Module, +Terms, -Positions) is det.
%
%   Positions, from 0, are those of the atomic Terms that occur in no clause of the program.

unmentioned(Module, Terms, json(Positions)) :-
    setup_call_cleanup(trie_new(Sought),
                       ( forall(nth0(Position, Terms, Term), trie_update(Sought, Term, Position)),
                         length(Terms, Count),
                         ignore(all_met(Module, Sought, left(Count))),
                         findall(Position, ( trie_gen(Sought, _, Position), Position \== met ), Positions)
                       ),
                       trie_destroy(Sought)).

%   One pass over the program, which mostly ends early.

all_met(Module, Sought, Left) :-
    defines(Module, Head),
    clause(Module:Head, Body),
    (   compound(Head),
        arg(_, Head, Argument)
    ;   Body \== true,
        Argument = Body
    ),
    (   atomic(Argument)
    ->  Term = Argument
    ;   sub_term(Term, Argument),
        atomic(Term)
    ),
    trie_lookup(Sought, Term, Position),
    Position \== met,
    trie_update(Sought, Term, met),
    arg(1, Left, Count0),
    Count is Count0 - 1,
    nb_setarg(1, Left, Count),
    Count =:= 0.
