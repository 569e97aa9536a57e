:- module(srl_safety,
          [ use_danger/3                % +Module, +Use, -Danger
          ]).
:- use_module(library(apply), [maplist/4]).
:- use_module(library(lists), [member/2]).
:- autoload(library(prolog_format), [format_spec/2]).
:- autoload(library(sandbox), [safe_goal/1]).

/** <module> Which calls a stranger's program may make

srl_calls.pl follows the program's own rules, and so knows where each call stands. library(sandbox) judges the
built-ins and library predicates that they end in. Its list was made for a web service, so some of it is overruled:
a background may print, but may not sleep or load code.
*/

%!  use_danger(+Module, +Use, -Danger) is semidet.
%
%   Use, as in srl_calls.pl, needs the user's trust. Danger says what it calls.

use_danger(_, computed, "a goal that is computed when it runs").
use_danger(_, foreign(Home, Predicate), Danger) :-
    format(string(Danger), '~q in the module ~q (the program\'s files all share one module, so try it without ~q:)',
           [Predicate, Home, Home]).
use_danger(_, missing(Name/Arity), Danger) :-
    sub_atom(Name, 0, _, _, py_),
    predicate_text(Name/Arity, Danger).
use_danger(Module, builtin(Qualified), Danger) :-
    strip_module(Module:Qualified, Home, Goal),
    \+ safe(Home, Goal),
    functor(Goal, Name, Arity),
    predicate_text(Name/Arity, Danger).

predicate_text(Predicate, Text) :-
    format(string(Text), '~q', [Predicate]).

safe(Module, Goal) :-
    functor(Goal, Name, Arity),
    (   common(Name/Arity)
    ->  true
    ;   barred(Name)
    ->  fail
    ;   condition(Goal, Condition)
    ->  call(Condition)
    ;   without_goals(Module, Goal, Bare),
        catch(safe_goal(Module:Bare), error(_, _), fail)
    ).

%   library(sandbox) takes a third of a second to load, which most backgrounds are spared.

common(Predicate) :-
    memberchk(Predicate,
              [ !/0, fail/0, false/0, (=)/2, (\=)/2, (==)/2, (\==)/2, (@<)/2, (@>)/2, (@=<)/2, (@>=)/2, (is)/2,
                (<)/2, (>)/2, (=<)/2, (>=)/2, (=:=)/2, (=\=)/2, var/1, nonvar/1, atom/1, atomic/1, number/1,
                integer/1, float/1, arg/3, length/2, member/2, append/3, (\+)/1, (not)/1, once/1, findall/3
              ]).

barred(Name) :-
    memberchk(Name, [ abort, halt, sleep, undo, load_files, use_module, put_attr, set_prolog_flag,
                      set_prolog_stack, message_to_string, message_to_codes, @, $
                    ]).

%   Goal is safe just if Condition holds.

condition(Goal, true) :-
    functor(Goal, Name, Arity),
    (   output(Name/Arity)
    ;   Name == (>>)
    ;   memberchk(Name/Arity, [ catch/3, catch_with_backtrace/3, call_with_inference_limit/3, print_message/2,
                                current_predicate/1, current_op/3, erase/1, gensym/2, ttyflush/0
                              ])
    ).
condition(Goal, terminal(Stream)) :-
    Goal =.. [Name, Stream|Arguments],
    length(Arguments, Arity),
    output(Name/Arity).
condition(format(Format), plain_format(Format)).
condition(format(Format, _), plain_format(Format)).
condition(format(Sink, Format, _), (sink(Sink), plain_format(Format))).
condition(debug(_, Format, _), plain_format(Format)).
condition(write_term(_, Options), plain_options(Options)).
condition(write_term(Stream, _, Options), (terminal(Stream), plain_options(Options))).
condition(term_string(_, _, Options), Options == []).
condition(clause(Head, _), fact(Head)).
condition(Goal, fact(Clause)) :-
    Goal =.. [Name, Clause],
    memberchk(Name, [assert, asserta, assertz, retract, retractall]).
condition(Goal, own_key(Key)) :-
    Goal =.. [Name, Key|_],
    memberchk(Name, [b_setval, nb_setval, flag, recorda, recorded, recordz]).

output(Predicate) :-
    memberchk(Predicate, [ display/1, nl/0, flush_output/0, print/1, put/1, put_char/1, tab/1, write/1,
                           write_canonical/1, writeln/1, writeq/1, portray_clause/1
                         ]).

terminal(Stream) :-
    atom(Stream),
    memberchk(Stream, [current_output, user_error, user_output]).

sink(Sink) :-
    (   compound(Sink)
    ->  functor(Sink, Name, _),
        memberchk(Name, [atom, chars, codes, string])
    ;   terminal(Sink)
    ).

%   `~@` calls its argument, and the options of `~W` can name a goal.

plain_format(Format) :-
    ground(Format),
    catch(format_spec(Format, Parts), error(_, _), fail),
    \+ ( member(escape(_, _, Action), Parts),
         memberchk(Action, [@, 'W'])
       ).

plain_options(Options) :-
    is_list(Options),
    forall(member(Option, Options),
           ( compound(Option),
             compound_name_arity(Option, Name, 1),
             memberchk(Name, [fullstop, ignore_ops, max_depth, nl, numbervars, priority, quoted, spacing])
           )).

fact(Clause) :-
    callable(Clause),
    functor(Clause, Name, _),
    \+ memberchk(Name, [:, :-, =>, ?=>]),
    \+ sub_atom(Name, 0, _, _, $).

own_key(Key) :-
    atom(Key),
    \+ sub_atom(Key, 0, _, _, $).

%   The goals among the arguments are judged on their own. This fails for a predicate that is told the program's
%   module in any other way, since there is no knowing what it calls there.

without_goals(Module, Goal, Bare) :-
    (   predicate_property(Module:Goal, meta_predicate(Spec))
    ->  Goal =.. [Name|Arguments],
        Spec =.. [_|Kinds],
        maplist(bare_argument, Kinds, Arguments, Bared),
        Bare =.. [Name|Bared]
    ;   Bare = Goal
    ).

bare_argument(Kind, Argument, Bare) :-
    (   ( integer(Kind) ; Kind == (^) ; Kind == (//) )
    ->  Bare = srl_safety:anything
    ;   Kind \== (:),
        Bare = Argument
    ).

:- public anything/0, anything/1, anything/2, anything/3, anything/4, anything/5, anything/6, anything/7.

anything.
anything(_).
anything(_, _).
anything(_, _, _).
anything(_, _, _, _).
anything(_, _, _, _, _).
anything(_, _, _, _, _, _).
anything(_, _, _, _, _, _, _).
