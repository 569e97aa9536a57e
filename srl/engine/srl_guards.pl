:- module(srl_guards,
          [ guard_module/1,             % +Module
            guarded_predicate/1,        % ?Name/Arity
            with_stack_limit/1,         % :Goal
            guarded/2,                  % :Goal, +Shown
            limit/2,                    % ?Name, ?Value
            tick/0
          ]).
:- use_module(srl_bridge, [error_message/2]).

/** <module> Running a user's rules, whatever they do

A call of a rule ends in its answers or in a refusal that names it. It never fails for having looped, overflowed
or been interrupted, so the program's own catch/3 lets those pass.
*/

:- meta_predicate
    with_stack_limit(0),
    guarded(0, +).

%!  limit(?Name, ?Value) is nondet.
%
%   For one call of a literal. The seconds are processor time, and only end a loop whose inferences are each slow.

:- dynamic limit/2.

limit(answers, 1_000_000).
limit(inferences, 20_000_000).
limit(megabytes, 256).
limit(nesting, 5000).
limit(seconds, 8).

%!  guard_module(+Module) is det.
%!  guarded_predicate(?Predicate) is nondet.
%
%   Give a program its own versions of the built-ins that could hide a limit or end the process.

guard_module(Module) :-
    forall(guard(Module, Head, Body),
           ( redefine_system_predicate(Module:Head),
             assertz(Module:(Head :- srl_guards:Body))
           )).

guarded_predicate(Name/Arity) :-
    (   atom(Name)
    ->  functor(Head, Name, Arity),
        guard(_, Head, _)
    ;   guard(_, Head, _),
        functor(Head, Name, Arity)
    ).

guard(M, catch(Goal, Ball, Recovery), catch(M:Goal, Error, recover(Error, Ball, M:Recovery))).
guard(M, catch_with_backtrace(Goal, Ball, Recovery), catch(M:Goal, Error, recover(Error, Ball, M:Recovery))).
guard(M, call_with_inference_limit(Goal, Limit, Outcome), own_limit(M:Goal, Limit, Outcome)).
guard(_, print_message(_, _), true).
guard(_, abort, throw(srl_stop("a rule called abort/0"))).
guard(_, halt, throw(srl_stop("a rule called halt/0"))).
guard(_, halt(_), throw(srl_stop("a rule called halt/1"))).

:- public recover/3, own_limit/3.

recover(Error, Ball, Recovery) :-
    (   \+ fatal(Error),
        Error = Ball
    ->  call(Recovery)
    ;   throw(Error)
    ).

fatal(srl_stop(_)).
fatal(srl_loop(_)).
fatal(inference_limit_exceeded).
fatal(error(Formal, _)) :-
    subsumes_term(resource_error(_), Formal).

%   The built-in reports our limit as the caller's, if ours comes first.

own_limit(Goal, Limit, Outcome) :-
    statistics(inferences, Before),
    call_with_inference_limit(Goal, Limit, Outcome0),
    statistics(inferences, After),
    (   Outcome0 == inference_limit_exceeded,
        After - Before < Limit
    ->  throw(inference_limit_exceeded)
    ;   Outcome = Outcome0
    ).

%!  with_stack_limit(:Goal) is semidet.
%
%   Call Goal with little room on the stacks beyond what is in use, and give back what an overflow took.

with_stack_limit(Goal) :-
    current_prolog_flag(stack_limit, Usual),
    statistics(stack, Used),
    limit(megabytes, Megabytes),
    Limit is Used + (Megabytes << 20),
    setup_call_cleanup(set_prolog_flag(stack_limit, Limit), once(Goal), set_prolog_flag(stack_limit, Usual)).

%!  guarded(:Goal, +Shown) is det.
%
%   Call Goal, which is det. If it throws or passes a limit, throw a refusal that names the goal Shown.

guarded(Goal, Shown) :-
    limit(inferences, Limit),
    catch(limited(Goal, Limit), Error, refuse(Shown, Error)).

limited(Goal, Limit) :-
    b_setval('$srl_clock', since(now)),
    call_with_inference_limit(Goal, Limit, Outcome),
    !,
    b_setval('$srl_clock', stopped),
    (   Outcome == inference_limit_exceeded
    ->  format(string(Cause), 'no end after ~D inferences, which is srl\'s limit; does a rule loop?', [Limit]),
        throw(srl_stop(Cause))
    ;   true
    ).

refuse(Shown, Error) :-
    trim_stacks,
    cause(Error, Shown, Cause),
    copy_term(Shown, Goal, _),
    numbervars(Goal, 0, _, [singletons(true)]),
    format(string(Message), 'calling ~W: ~w', [Goal, [quoted(true), numbervars(true), max_depth(12)], Cause]),
    throw(refusal(Message)).

%   A goal of a number and an unbound argument looks like a threshold that is asked for a cut.

cause(error(Formal, _), Goal, Cause) :-
    Formal == instantiation_error,
    compound(Goal),
    \+ ground(Goal),
    arg(_, Goal, Value),
    number(Value),
    !,
    Cause = "an argument is not bound. A - or # place is called unbound, so a threshold has to be a predicate of \c
             your own that proposes its cut, like over(V,Cut) :- ( var(Cut) -> Cut = V ; V >= Cut )".
cause(error(Formal, Context), _, Cause) :-
    Formal == instantiation_error,
    subsumes_term(context(_:_/_, _), Context),
    !,
    Context = context(_:Predicate, _),
    format(string(Cause), '~W needs an argument that is not bound', [Predicate, [quoted(true), max_depth(4)]]).
cause(Error, _, Cause) :-
    error_message(Error, Cause).

%!  tick is det.
%
%   Run as a signal, about once a second: stop a guarded call that has used up its time.

tick :-
    (   nb_current('$srl_clock', Clock),
        Clock = since(Start)
    ->  statistics(cputime, Now),
        limit(seconds, Limit),
        (   Start == now
        ->  nb_setarg(1, Clock, Now)
        ;   Now - Start > Limit
        ->  format(string(Cause), 'no end after ~w seconds, which is srl\'s limit; does a rule loop?', [Limit]),
            throw(srl_stop(Cause))
        ;   true
        )
    ;   true
    ).
