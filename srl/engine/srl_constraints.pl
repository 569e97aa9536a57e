:- module(srl_constraints,
          [ clause_verdicts/4           % +Module, +Hooks, +Clauses, -Verdicts
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(srl_guards, [guarded/2, with_stack_limit/1]).

/** <module> Aleph's prune/1 and integrity constraints
*/

%!  clause_verdicts(+Module, +Hooks, +Clauses, -Verdicts) is det.
%
%   Hooks has Verdict-Goal pairs. The verdict on a clause is that of the first Goal to succeed while the clause
%   is the hypothesis, or 0.

clause_verdicts(Module, Hooks, Clauses, json(Verdicts)) :-
    with_stack_limit(maplist(clause_verdict(Module, Hooks), Clauses, Verdicts)).

clause_verdict(Module, Hooks, Clause, Verdict) :-
    guarded(verdict(Module, Hooks, Clause, Verdict), constraints_on(Clause)).

verdict(Module, Hooks, Clause, Verdict) :-
    (   member(Verdict-Hook, Hooks),
        \+ \+ ( b_setval('$srl_hypothesis', Clause),
                Hook = Clause^Goal,
                call(Module:Goal)
              )
    ->  true
    ;   Verdict = 0
    ).
