:- module(srl_bridge,
          [ serve/2,                    % +Request, -Reply
            signal/2,                   % +Signal, -Reply
            own_thread/0,
            error_message/2             % +Error, -Message
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).

/** <module> Requests from Python

A request is the text of Number-Goal, where Goal lacks its last argument; the reply is that argument as JSON. Both bridges
move one long string far faster than the terms in it. In a result:

  - a list is an array, and an atom, a string or a number is itself;
  - json(Term) is a term that write/1 prints as JSON already, such as nested lists of integers;
  - value(Term) is a term of the user's: null if it is not ground, and {"term": Text} unless it is an
    atom, an integer or a finite float;
  - values(Terms) is a list of such terms.
*/

%!  serve(+Request, -Reply) is det.
%
%   Reply is {"result": Result} or, if the goal threw refusal(Message) or the user's text in it is
%   unreadable or too large, {"refusal": Message}. Anything else that goes wrong is a fault of ours:
%   {"fault": Message}.

serve(Request, Reply) :-
    (   catch(run(Request, Result), Error, true)
    ->  outcome(Error, Result, Key, Value)
    ;   outcome(failed, _, Key, Value)
    ),
    with_output_to(string(Reply), ( format('{"~w":', [Key]), json(Value), write('}') )).

run(Request, Result) :-
    term_string(Number-Goal, Request, [module(srl_clauses)]),
    b_setval('$srl_request', Number),
    call(Goal, Result),
    b_setval('$srl_request', none).

outcome(Error, Result, result, Result) :-
    var(Error),
    !.
outcome(refusal(Message), _, refusal, Message) :-
    !.
outcome(error(Formal, _), _, refusal, Message) :-
    ( Formal = syntax_error(_) ; Formal = resource_error(_) ),
    !,
    error_message(error(Formal, _), Message).
outcome(Error, _, fault, Message) :-
    error_message(Error, Message).

%!  signal(+Signal, -Reply) is det.
%
%   From another thread: have the one that serves requests call the goal in the text Signal, between two inferences.

signal(Signal, "") :-
    term_string(Goal, Signal),
    owner(Thread),
    thread_signal(Thread, Goal).

:- public abandon/1.

abandon(Number) :-
    (   nb_current('$srl_request', Number)
    ->  throw(srl_stop("interrupted"))
    ;   true
    ).

%!  error_message(+Error, -Message) is det.
%
%   Message says in one line what Error means. Only standard errors are put into words, since translating
%   others can run a format, and so a goal, of the user's.

error_message(srl_stop(Message), Message) :-
    string(Message),
    !.
error_message(error(Formal, _), Message) :-
    nonvar(Formal),
    formal_message(Formal, Message),
    !.
error_message(error(Formal, _), Message) :-
    callable(Formal),
    functor(Formal, Name, _),
    memberchk(Name, [ domain_error, evaluation_error, existence_error, instantiation_error, permission_error,
                      representation_error, syntax_error, type_error, uninstantiation_error
                    ]),
    acyclic_term(Formal),
    size_abstract_term(100, Formal, Abridged),
    catch(message_text(error(Abridged, _), Text), error(_, _), fail),
    !,
    normalize_space(string(Message), Text).
error_message(Ball, Message) :-
    format(string(Message), 'exception ~W', [Ball, [quoted(true), max_depth(10)]]).

formal_message(resource_error(Resource), Message) :-
    (   Resource == term_nesting
    ->  Message = "a term is nested over 5,000 deep, which is srl's limit"
    ;   Message = "stack overflow; does a rule recurse without end?"
    ).
formal_message(permission_error(define, built_in_predicate, Predicate), Message) :-
    (   Predicate == (',')/2
    ->  Message = "a clause cannot start with a conjunction; is a comma in place of a full stop or of :- ?"
    ;   format(string(Message), '~q is part of Prolog itself, and cannot be defined; rename it', [Predicate])
    ).

message_text(Error, Text) :-
    phrase(prolog:translate_message(Error), Lines),
    with_output_to(string(Text), print_message_lines(current_output, '', Lines)).

%!  own_thread is det.
%
%   Make this the thread that serves requests. Standard input and output belong to Python: what a background
%   prints is dropped, and it reads nothing.

:- dynamic owner/1.

own_thread :-
    thread_self(Thread),
    retractall(owner(_)),
    assertz(owner(Thread)),
    set_prolog_flag(stack_limit, 16_000_000_000),
    open_null_stream(Out),
    set_stream(Out, alias(user_output)),
    set_stream(Out, alias(user_error)),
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
json(values(Terms)) :-
    Terms = [_|_],
    maplist(atom, Terms),
    atomic_list_concat(Terms, All),
    needs_no_escape(All),
    !,
    atomic_list_concat(Terms, '","', Joined),
    format('["~a"]', [Joined]).
json(values(Terms)) :-
    !,
    maplist(tagged_value, Terms, Values),
    json(Values).
json(value(Term)) :-
    !,
    json_value(Term).
json(Number) :-
    number(Number),
    !,
    write(Number).
json(Text) :-
    json_string(Text).

tagged_value(Term, value(Term)).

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
    (   needs_no_escape(Text)
    ->  Escaped = Text
    ;   foldl(replace, ['\\'-'\\\\', '"'-'\\"', '\u0000'-'\\u0000'], Text, Escaped)
    ),
    put_char('"'),
    write(Escaped),
    put_char('"').

needs_no_escape(Text) :-
    split_string(Text, "\"\\\u0000", "", [_]).

replace(Old-New, Text0, Text) :-
    atomic_list_concat(Parts, Old, Text0),
    atomic_list_concat(Parts, New, Text).
