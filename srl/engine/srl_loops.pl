:- module(srl_loops,
          [ watch_predicate/4,          % +Module, +Predicate, +Cycle, +Tables
            forget_loops/1              % +Module
          ]).
:- use_module(library(assoc), [empty_assoc/1, get_assoc/3, put_assoc/4]).
:- use_module(library(lists), [member/2]).
:- autoload(library(nb_set), [add_nb_set/2, add_nb_set/3, empty_nb_set/1]).
:- autoload(library(prolog_wrap), [wrap_predicate/4]).

/** <module> Recursion that runs as in Prolog, until it would loop

A watched predicate gives Prolog's answers, in Prolog's order and as often as Prolog does. A call that is a variant
of one that it stands under would go on for ever. The outermost call then gives the answers that it still owes, from
a table and in the standard order.

The _open_ calls are an assoc in a backtrackable global variable. It has the hash of each call that is under way,
and says of each cycle of predicates that has been entered whether it runs `plain` or `tabled`.
*/

%!  watch_predicate(+Module, +Predicate, +Cycle, +Tables) is det.
%
%   Cycle is a ground term that Predicate shares with those that it is mutually recursive with. Tables is `kept`, or
%   `dropped` if they may not outlive the outermost call.

watch_predicate(Module, Name/Arity, Cycle, Tables) :-
    functor(Head, Name, Arity),
    wrap_predicate(Module:Head, srl_loops, Plain, srl_loops:watched(Module:Cycle, Tables, Head, Plain)).

%!  forget_loops(+Module) is det.

forget_loops(Module) :-
    abolish_table_subgoals(answer(Module:_, _)).

:- public watched/4.

watched(Cycle, Tables, Goal, Plain) :-
    (   open_call(Cycle, Manner)
    ->  inner(Manner, Cycle, Goal, Plain)
    ;   empty_nb_set(Given),
        catch(( while_open(Cycle, plain, inner(plain, Cycle, Goal, Plain)),
                goal_hash(Goal, Hash),
                add_nb_set(Hash, Given)
              ),
              srl_loop(Cycle),
              owed(Cycle, Tables, Given, Goal))
    ).

inner(plain, Cycle, Goal, Plain) :-
    goal_hash(Goal, Hash),
    (   open_call(Hash, _)
    ->  throw(srl_loop(Cycle))
    ;   while_open(Hash, call, Plain)
    ).
inner(tabled, Cycle, Goal, _) :-
    answer(Cycle, Goal).

owed(Cycle, Tables, Given, Goal) :-
    call_cleanup(findall(Goal, while_open(Cycle, tabled, answer(Cycle, Goal)), Found), leave(Tables, Cycle)),
    sort(Found, Answers),
    member(Goal, Answers),
    goal_hash(Goal, Hash),
    add_nb_set(Hash, Given, true).

leave(kept, _).
leave(dropped, Cycle) :-
    abolish_table_subgoals(answer(Cycle, _)).

:- table answer/2.

answer(Module:_, Goal) :-
    clause(Module:Goal, Body),
    call(Module:Body).

goal_hash(Goal, Hash) :-
    copy_term_nat(Goal, Bare),
    variant_sha1(Bare, Hash).

open_call(Key, Value) :-
    open_calls(Open),
    get_assoc(Key, Open, Value).

while_open(Key, Value, Goal) :-
    open_calls(Outside),
    put_assoc(Key, Outside, Value, Inside),
    b_setval('$srl_open', open(Inside)),
    call(Goal),
    b_setval('$srl_open', open(Outside)).

open_calls(Open) :-
    (   nb_current('$srl_open', open(Current))
    ->  Open = Current
    ;   empty_assoc(Open)
    ).
