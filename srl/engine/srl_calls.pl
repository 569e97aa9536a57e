:- module(srl_calls,
          [ goal_calls/3,               % +Module, +Goal, -Calls
            defines/2,                  % +Module, ?Goal
            declare_missing/2           % +Module, +Predicate
          ]).
:- use_module(library(apply), [convlist/3]).
:- use_module(library(assoc), [empty_assoc/1, get_assoc/3, put_assoc/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(ordsets), [ord_union/3]).
:- use_module(srl(srl_loading), [program_rule/4]).
:- use_module(srl_guards, [guarded_predicate/1]).

/** <module> What a goal may call, found without running it

A call is call(Caller, Origin, Use). Caller is `goal` or the Name/Arity of a rule, and Origin is `goal` or
where that rule was read. Use is one of:

  - program(Name/Arity), missing(Name/Arity): a predicate that the program defines, or that nothing does.
  - builtin(Goal): one of SWI-Prolog's. The goals among its arguments are calls of their own.
  - parameter(Position, Extra): an argument of the rule's head, with Extra more arguments. Each caller of
    the rule is then taken to call what it passes there.
  - foreign(Module, Name/Arity): a goal that runs in another module, where it cannot be followed.
  - computed: a goal that is not known until the rule runs.
*/

%!  goal_calls(+Module, +Goal, -Calls) is det.

goal_calls(Module, Goal, Calls) :-
    calls_fixpoint(Module, Goal, [], Calls).

calls_fixpoint(Module, Goal, Parameters0, Calls) :-
    findall(call(goal, goal, Use), body_use(Goal, scope(Module, goal, Parameters0), Use), Roots),
    empty_assoc(Seen),
    reached(Roots, Module, Parameters0, Seen, Calls0),
    convlist(call_parameter, Calls0, Found),
    sort(Found, Sorted),
    ord_union(Parameters0, Sorted, Parameters),
    (   Parameters == Parameters0
    ->  Calls = Calls0
    ;   calls_fixpoint(Module, Goal, Parameters, Calls)
    ).

call_parameter(call(Caller, _, parameter(Position, Extra)), parameter(Caller, Position, Extra)).

reached([], _, _, _, []).
reached([Call|Pending0], Module, Parameters, Seen0, [Call|Calls]) :-
    (   Call = call(_, _, program(Name/Arity)),
        \+ get_assoc(Name/Arity, Seen0, _)
    ->  put_assoc(Name/Arity, Seen0, seen, Seen),
        functor(Head, Name, Arity),
        findall(call(Name/Arity, Origin, Use),
                ( program_rule(Module, Head, Body, Origin),
                  body_use(Body, scope(Module, Head, Parameters), Use)
                ),
                Pending,
                Pending0)
    ;   Seen = Seen0,
        Pending = Pending0
    ),
    reached(Pending, Module, Parameters, Seen, Calls).

%   Use is something that a body calls.

body_use(Body, Scope, Use) :-
    closure_use(Body, 0, Scope, Use).

closure_use(Closure, Extra, scope(_, Head, _), Use) :-
    var(Closure),
    !,
    (   Extra =< 16,
        compound(Head),
        arg(Position, Head, Argument),
        Argument == Closure
    ->  Use = parameter(Position, Extra)
    ;   Use = computed
    ).
closure_use(Module:Closure, Extra, _, Use) :-
    !,
    (   atom(Module),
        closure_goal(Closure, Extra, Goal)
    ->  (   predicate_property(srl_bare:Goal, implementation_module(Module)),
            \+ predicate_property(srl_bare:Goal, transparent)
        ->  Use = builtin(Module:Goal)
        ;   functor(Goal, Name, Arity),
            Use = foreign(Module, Name/Arity)
        )
    ;   Use = computed
    ).
closure_use(Closure, Extra, Scope, Use) :-
    closure_goal(Closure, Extra, Goal),
    (   Goal = _:_
    ->  Use = computed
    ;   goal_use(Goal, Scope, Use)
    ).

:- set_module(srl_bare:base(system)).

goal_use(true, _, _) :-
    !,
    fail.
goal_use(Goal, Scope, Use) :-
    control(Goal, Cuts, Closures),
    !,
    (   Cuts == true,
        Use = builtin(!)
    ;   member(Closure-Extra, Closures),
        closure_use(Closure, Extra, Scope, Use)
    ).
goal_use(Goal, Scope, Use) :-
    Scope = scope(Module, _, Parameters),
    functor(Goal, Name, Arity),
    (   defines(Module, Goal),
        \+ memberchk(Name, [@, $])
    ->  (   Use = program(Name/Arity)
        ;   member(parameter(Name/Arity, Position, Extra), Parameters),
            arg(Position, Goal, Closure),
            closure_use(Closure, Extra, Scope, Use)
        )
    ;   predicate_property(Module:Goal, defined),
        \+ declared_missing(Module, Goal)
    ->  (   Use = builtin(Goal)
        ;   guarded_predicate(Name/Arity),
            Use = program(Name/Arity)
        ;   meta_use(Goal, Scope, Use)
        )
    ;   Use = missing(Name/Arity)
    ).

control((A, B), false, [A-0, B-0]).
control((A ; B), false, [A-0, B-0]).
control('|'(A, B), false, [A-0, B-0]).
control((A -> B), true, [A-0, B-0]).
control((A *-> B), true, [A-0, B-0]).
control(Goal, false, [Closure-Extra]) :-
    compound(Goal),
    compound_name_arguments(Goal, call, [Closure|Arguments]),
    length(Arguments, Extra).

meta_use(Lambda, Scope, Use) :-
    Lambda =.. [>>, Written, Body|Arguments],
    !,
    (   subsumes_term(_/_, Written)
    ->  Written = _/Formals
    ;   Formals = Written
    ),
    (   is_list(Formals)
    ->  length(Formals, Named),
        length(Arguments, Given),
        Extra is max(0, Given - Named),
        closure_use(Body, Extra, Scope, Use)
    ;   Use = computed
    ).
meta_use(Goal, Scope, Use) :-
    Scope = scope(Module, _, _),
    (   functor(Goal, Name, Arity),
        guarded_predicate(Name/Arity)
    ->  predicate_property(system:Goal, meta_predicate(Spec))
    ;   predicate_property(Module:Goal, meta_predicate(Spec))
    ),
    arg(Position, Spec, Kind),
    arg(Position, Goal, Argument),
    argument_use(Kind, Argument, Scope, Use).

argument_use(Extra, Closure, Scope, Use) :-
    integer(Extra),
    closure_use(Closure, Extra, Scope, Use).
argument_use(^, Goal, Scope, Use) :-
    (   subsumes_term(_^_, Goal)
    ->  Goal = _^Inner,
        argument_use(^, Inner, Scope, Use)
    ;   body_use(Goal, Scope, Use)
    ).
argument_use(//, Phrase, Scope, Use) :-
    (   nonvar(Phrase),
        catch(dcg_translate_rule((phrase --> Phrase), (_ :- Body)), error(_, _), fail)
    ->  body_use(Body, Scope, Use)
    ;   Use = computed
    ).

%!  defines(+Module, ?Goal) is nondet.
%
%   The predicate of Goal is the program's own.

defines(Module, Goal) :-
    current_predicate(Name, Module:Goal),
    predicate_property(Module:Goal, implementation_module(Module)),
    functor(Goal, Name, Arity),
    \+ guarded_predicate(Name/Arity),
    \+ declared_missing(Module, Goal).

%!  declare_missing(+Module, +Predicate) is det.
%
%   Make a missing predicate fail, as it does in Aleph. Being `public` tells it from the program's own.

declare_missing(Module, Predicate) :-
    dynamic(Module:Predicate),
    public(Module:Predicate).

declared_missing(Module, Goal) :-
    predicate_property(Module:Goal, public),
    predicate_property(Module:Goal, number_of_clauses(0)).

%   Goal is Closure with Extra more arguments.

closure_goal(Closure, Extra, Goal) :-
    callable(Closure),
    (   atom(Closure)
    ->  Name-Arguments0 = Closure-[]
    ;   compound_name_arguments(Closure, Name, Arguments0)
    ),
    length(More, Extra),
    append(Arguments0, More, Arguments),
    Goal =.. [Name|Arguments].
