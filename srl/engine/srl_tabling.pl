:- module(srl_tabling,
          [ table_recursion/2           % +Module, +Predicates
          ]).
:- use_module(library(apply), [foldl/4, maplist/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(ordsets), [ord_memberchk/2]).
:- use_module(library(ugraphs), [reachable/3, transpose_ugraph/2, vertices_edges_to_ugraph/3]).
:- use_module(srl(srl_loading), [program_rule/4]).
:- use_module(srl_calls, [defines/2, goal_calls/3]).
:- use_module(srl_loops, [watch_predicate/4]).

/** <module> Making recursive Datalog end, without changing a program that ends already

A table drops repeated answers, loses their order and outlives the facts that it was made from. So a recursive
Datalog predicate is:

  - left alone if it can change the program's state, since its next call of itself may then turn out otherwise;
  - watched, as in srl_loops.pl, if a rule that reaches it also reaches something that could tell, such as a cut,
    findall/3 or assertz/1;
  - tabled otherwise.
*/

%!  table_recursion(+Module, +Predicates) is det.
%
%   Predicates are those of the program that have rules.

table_recursion(Module, Predicates) :-
    call_cleanup(findall(Predicate-Cycle, ( member(Predicate, Predicates), cycle(Module, Predicate, Cycle) ), Found),
                 abolish_module_tables(srl_tabling)),
    (   Found == []
    ->  true
    ;   foldl(conjoined, Predicates, true, Everything),
        goal_calls(Module, Everything, Calls),
        findall(Caller-Callee, call_edge(Calls, Caller, Callee), Edges),
        vertices_edges_to_ugraph([change, impurity], Edges, Callees),
        transpose_ugraph(Callees, Callers),
        reachable(change, Callers, Changing),
        reachable(impurity, Callers, Impure),
        findall(impurity-Caller, member(Caller, Impure), Back, Edges),
        vertices_edges_to_ugraph([], Back, Exposure),
        reachable(impurity, Exposure, Exposed),
        maplist(end_recursion(Module, Changing, Exposed), Found)
    ).

end_recursion(Module, Changing, Exposed, Predicate-Cycle) :-
    (   ord_memberchk(Predicate, Changing)
    ->  true
    ;   \+ ord_memberchk(Predicate, Exposed)
    ->  table(Module:Predicate)
    ;   Changing == [change]
    ->  watch_predicate(Module, Predicate, Cycle, kept)
    ;   watch_predicate(Module, Predicate, Cycle, dropped)
    ).

conjoined(Name/Arity, Goals, (Goal, Goals)) :-
    functor(Goal, Name, Arity).

%   The graph of calls has two vertices beside the predicates, which stand for kinds of built-in.

call_edge(Calls, Caller, Callee) :-
    member(call(Caller, _, Use), Calls),
    Caller \== goal,
    use_vertex(Use, Callee).

use_vertex(program(Predicate), Predicate).
use_vertex(computed, impurity).
use_vertex(computed, change).
use_vertex(foreign(_, _), impurity).
use_vertex(foreign(_, _), change).
use_vertex(parameter(_, _), impurity).
use_vertex(builtin(Goal), impurity) :-
    \+ pure(Goal).
use_vertex(builtin(Qualified), change) :-
    strip_module(Qualified, _, Goal),
    functor(Goal, Name, _),
    memberchk(Name, [ abolish, assert, asserta, assertz, b_setval, erase, flag, gensym, nb_setval, recorda, recordz,
                      retract, retractall
                    ]).

%   Built-ins that have no effects, and to which the answers of a goal are a set.

pure(Goal) :-
    functor(Goal, Name, _),
    memberchk(Name, [ true, fail, false, \+, not, forall, setof, =, \=, ==, \==, @<, @>, @=<, @>=, dif, is, <, >, =<,
                      >=, =:=, =\=, var, nonvar, ground, atom, atomic, number, integer, float, string, compound,
                      is_list, member, memberchk
                    ]).

                 /*******************************
                 *            DATALOG           *
                 *******************************/

%   Cycle is the first of the predicates that Predicate depends on and that depend on it.

cycle(Module, Predicate, Cycle) :-
    setof(Other, ( depends(Module, Predicate, Other), depends(Module, Other, Predicate) ), [Cycle|_]).

%   A Datalog rule builds no terms and has no cut, so it has finitely many answers. A predicate depends on
%   another through predicates that have only such rules.

:- table depends/3, datalog_callee/3.

depends(Module, Predicate, Callee) :-
    datalog_callee(Module, Predicate, Callee).
depends(Module, Predicate, Callee) :-
    depends(Module, Predicate, Between),
    datalog_callee(Module, Between, Callee).

datalog_callee(Module, Name/Arity, Callee) :-
    functor(Head, Name, Arity),
    \+ \+ program_rule(Module, Head, _, _),
    \+ predicate_property(Module:Head, tabled),
    forall(program_rule(Module, Head, Body, _),
           ( flat(Head),
             phrase(datalog(Body, Module), _)
           )),
    program_rule(Module, Head, Body, _),
    phrase(datalog(Body, Module), Callees),
    member(Callee, Callees).

datalog(Goal, _) -->
    { \+ callable(Goal) },
    !,
    { fail }.
datalog(Goal, Module) -->
    { Goal = (First, Second) ; Goal = (First ; Second) },
    !,
    datalog(First, Module),
    datalog(Second, Module).
datalog(Goal, Module) -->
    { Goal = (\+ Negated) ; Goal = not(Negated) },
    !,
    { phrase(datalog(Negated, Module), _) }.
datalog(Goal, Module) -->
    { functor(Goal, Name, Arity) },
    (   { memberchk(Name, [<, >, =<, >=, =:=, =\=]) }
    ->  []
    ;   { flat(Goal) },
        (   { defines(Module, Goal) }
        ->  [Name/Arity]
        ;   { pure(Goal)
            ; \+ predicate_property(Module:Goal, defined)
            }
        ->  []
        )
    ).

flat(Goal) :-
    Goal =.. [_|Arguments],
    maplist(flat_argument, Arguments).

flat_argument(Argument) :-
    (   var(Argument)
    ->  true
    ;   ground(Argument)
    ).
