:- module(srl_purity,
          [ goal_purity/3               % +Module, +Goal, -Reply
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(ugraphs), [top_sort/2, vertices_edges_to_ugraph/3]).

/** <module> How far a goal may be treated as a relation

From the most to the least freedom, a goal is:

  - a _join_ if it reaches only facts, through conjunction and disjunction, with no recursion. It can be
    listed once and joined in any order.
  - _logical_ if nothing that it reaches can tell a bound argument from an unbound one, short of raising an
    error. A call with an argument unbound then says what every call with it bound would.
  - _procedural_ otherwise. Only a call bound as in the clause can be trusted.
*/

%!  goal_purity(+Module, +Goal, -Reply) is det.
%
%   Reply is [Purity, Missing], where Purity is `undefined` if Goal itself has no definition. Missing are
%   the undefined predicates that Goal reaches. They are declared, so that they fail as they do in Aleph.

goal_purity(Module, Goal, [undefined, []]) :-
    \+ predicate_property(Module:Goal, defined),
    !.
goal_purity(Module, Goal, [Purity, Missing]) :-
    findall(goal-Use, body_use(Goal, Module, Use), Edges0),
    call_graph(Edges0, Module, [], Edges),
    findall([Name, Arity], member(_-missing(Name/Arity), Edges), Missing0),
    sort(Missing0, Missing),
    forall(member([Name, Arity], Missing), dynamic(Module:Name/Arity)),
    edges_purity(Edges, Purity).

edges_purity(Edges, procedural) :-
    memberchk(_-procedural, Edges),
    !.
edges_purity(Edges, join) :-
    \+ memberchk(_-logical, Edges),
    vertices_edges_to_ugraph([], Edges, Graph),
    top_sort(Graph, _),
    !.
edges_purity(_, logical).

call_graph([], _, _, []).
call_graph([Caller-Use|Pending0], Module, Seen, [Caller-Use|Edges]) :-
    (   Use = _/_,
        \+ memberchk(Use, Seen)
    ->  findall(Use-Next, predicate_use(Use, Module, Next), Found),
        sort(Found, Distinct),
        append(Distinct, Pending0, Pending),
        call_graph(Pending, Module, [Use|Seen], Edges)
    ;   call_graph(Pending0, Module, Seen, Edges)
    ).

predicate_use(Name/Arity, Module, Use) :-
    functor(Head, Name, Arity),
    \+ predicate_property(Module:Head, number_of_rules(0)),
    clause(Module:Head, Body),
    body_use(Body, Module, Use).

%   Use is something that Body calls: a predicate of the program, missing(Predicate), or a built-in,
%   which is `logical` or `procedural`.

body_use(Body, _, procedural) :-
    \+ callable(Body),
    !.
body_use(true, _, _) :-
    !,
    fail.
body_use(Body, Module, Use) :-
    (   Body = (First, Second)
    ;   Body = (First ; Second)
    ),
    !,
    (   body_use(First, Module, Use)
    ;   body_use(Second, Module, Use)
    ).
body_use(Goal, Module, Use) :-
    functor(Goal, Name, Arity),
    (   \+ predicate_property(Module:Goal, defined)
    ->  Use = missing(Name/Arity)
    ;   predicate_property(Module:Goal, implementation_module(Module))
    ->  Use = Name/Arity
    ;   logical(Name/Arity)
    ->  Use = logical
    ;   Use = procedural
    ;   meta_argument(Module, Goal, Inner),
        body_use(Inner, Module, Use)
    ).

meta_argument(Module, Goal, Inner) :-
    predicate_property(Module:Goal, meta_predicate(Spec)),
    arg(Position, Spec, 0),
    arg(Position, Goal, Inner).

logical(Predicate) :-
    memberchk(Predicate,
              [ fail/0, false/0, (=)/2, dif/2, (is)/2, (<)/2, (>)/2, (=<)/2, (>=)/2, (=:=)/2, (=\=)/2,
                append/3, arg/3, between/3, last/2, length/2, member/2, nextto/3, nth0/3, nth1/3, select/3
              ]).
