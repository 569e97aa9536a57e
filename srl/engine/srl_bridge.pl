:- module(srl_bridge,
          [ serve/2,                    % +Request, -Reply
            silence/0,
            error_message/2             % +Error, -Message
          ]).
:- use_module(library(apply), [foldl/4, maplist/2]).

/** <module> Requests from Python

A request is the text of a goal that lacks its last argument; the reply is that argument as JSON. Both bridges
move one long string far faster than the terms in it. In a result:

  - a list is an array, and an atom, a string or a number is itself;
  - json(Term) is a term that write/1 prints as JSON already, such as nested lists of integers;
  - value(Term) is a term of the user's: null if it is not ground, and {"term": Text} unless it is an
    atom, an integer or a finite float.
*/

%!  serve(+Request, -Reply) is det.
%
%   Reply is {"result": Result} or, if the goal threw refusal(Message), {"refusal": Message}. Anything
%   else that goes wrong is a fault of ours: {"fault": Message}.

serve(Request, Reply) :-
    term_string(Goal, Request, [module(srl_clauses)]),
    (   catch(call(Goal, Result), Error, true)
    ->  outcome(Error, Result, Key, Value)
    ;   outcome(failed, _, Key, Value)
    ),
    with_output_to(string(Reply), ( format('{"~w":', [Key]), json(Value), write('}') )).

outcome(Error, Result, result, Result) :-
    var(Error),
    !.
outcome(refusal(Message), _, refusal, Message) :-
    !.
outcome(Error, _, fault, Message) :-
    error_message(Error, Message).

%!  error_message(+Error, -Message) is det.
%
%   Message says in one line what Error means.

error_message(error(Formal, _), Message) :-
    phrase(prolog:translate_message(error(Formal, _)), Lines),
    !,
    with_output_to(string(Text), print_message_lines(current_output, '', Lines)),
    normalize_space(string(Message), Text).
error_message(Ball, Message) :-
    format(string(Message), 'exception ~W', [Ball, [quoted(true), max_depth(10)]]).

%!  silence is det.
%
%   Standard input and output belong to Python: what a background prints is dropped, and it reads nothing.

silence :-
    open_null_stream(Out),
    set_stream(Out, alias(user_output)),
    set_output(Out),
    open_string("", In),
    set_stream(In, alias(user_input)),
    set_input(In).

json([]) :-
    !,
    write([]).
json([First|Rest]) :-
    !,
    put_char('['),
    json(First),
    maplist(json_next, Rest),
    put_char(']').
json(json(Term)) :-
    !,
    write(Term).
json(value(Term)) :-
    !,
    json_value(Term).
json(Number) :-
    number(Number),
    !,
    write(Number).
json(Text) :-
    json_string(Text).

json_next(Item) :-
    put_char(','),
    json(Item).

json_value(Term) :-
    (   atom(Term)
    ->  json_string(Term)
    ;   ( integer(Term) ; float(Term), abs(Term) < inf )
    ->  write(Term)
    ;   ground(Term)
    ->  format(string(Text), '~W', [Term, [quoted(true), ignore_ops(true), character_escapes_unicode(false)]]),
        write('{"term":'),
        json_string(Text),
        put_char('}')
    ;   write(null)
    ).

%   Python's reader takes control characters as they are, but a NUL would end the reply.

json_string(Text) :-
    (   split_string(Text, "\"\\\u0000", "", [_])
    ->  Escaped = Text
    ;   foldl(replace, ['\\'-'\\\\', '"'-'\\"', '\u0000'-'\\u0000'], Text, Escaped)
    ),
    put_char('"'),
    write(Escaped),
    put_char('"').

replace(Old-New, Text0, Text) :-
    atomic_list_concat(Parts, Old, Text0),
    atomic_list_concat(Parts, New, Text).
