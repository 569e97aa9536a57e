:- module(srl_answers,
          [ goal_table/4,               % +Module, +Limit, +Query, -Reply
            goal_answers/5,             % +Module, +Limit, +Query, +Inputs, -Reply
            terms_coded/2               % +Terms, -Coded
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2]).
:- use_module(srl_bridge, [error_message/2]).

/** <module> The answers of a background, in bulk

Answers are rows, sorted and distinct. They travel flat and _coded_, as [Values, Codes]: each different term
once, then for each cell its position among them.
*/

%!  goal_table(+Module, +Limit, +Query, -Reply) is det.
%
%   Query is Row-Goal, and Reply has every Row. It is null if some are not ground, or if finding them takes
%   more than Limit inferences beyond those that it takes to list the program's facts.

goal_table(Module, Limit0, Row-Goal, Reply) :-
    module_property(Module, program_size(Bytes)),
    Limit is Limit0 + Bytes,
    (   call_with_inference_limit(findall(Row, Module:Goal, Found), Limit, Outcome),
        Outcome \== inference_limit_exceeded,
        ground(Found)
    ->  sort(Found, Rows),
        length(Rows, Count),
        append(Rows, Terms),
        terms_coded(Terms, Coded),
        Reply = [Count, Coded]
    ;   Reply = json(null)
    ).

%!  goal_answers(+Module, +Limit, +Query, +Inputs, -Reply) is det.
%
%   Query is query(Input, Output, Goal). Reply has the number of Output rows for each of Inputs, then the
%   rows. A call that throws, or takes more than Limit inferences, is refused: it never counts as failing.

goal_answers(Module, Limit, Query, Inputs, [json(Counts), Coded]) :-
    maplist(input_rows(Module, Limit, Query), Inputs, Answers),
    maplist(length, Answers, Counts),
    append(Answers, Rows),
    append(Rows, Terms),
    terms_coded(Terms, Coded).

input_rows(Module, Limit, Query, Input, Rows) :-
    copy_term(Query, query(Input, Output, Goal)),
    catch(call_with_inference_limit(outputs(Output, Module:Goal, Rows), Limit, Outcome),
          Error,
          ( error_message(Error, Message),
            refuse(Goal, Message)
          )),
    (   Outcome == inference_limit_exceeded
    ->  format(string(Message), 'no end after ~D inferences; does a rule loop?', [Limit]),
        refuse(Goal, Message)
    ;   true
    ).

outputs([], Goal, Rows) :-
    (   \+ Goal
    ->  Rows = []
    ;   Rows = [[]]
    ).
outputs([First|Rest], Goal, Rows) :-
    findall([First|Rest], Goal, Found),
    sort(Found, Rows).

refuse(Goal, Cause) :-
    numbervars(Goal, 0, _, [singletons(true)]),
    format(string(Message), 'calling ~W: ~w', [Goal, [quoted(true), numbervars(true), max_depth(12)], Cause]),
    throw(refusal(Message)).

%!  terms_coded(+Terms, -Coded) is det.

terms_coded(Terms, [Values, json(Codes)]) :-
    setup_call_cleanup(trie_new(Known),
                       coded(Terms, Known, 0, Values, Codes),
                       trie_destroy(Known)).

coded([], _, _, [], []).
coded([Term|Terms], Known, Next0, Values0, [Code|Codes]) :-
    (   trie_lookup(Known, Term, Code)
    ->  Next = Next0,
        Values0 = Values
    ;   trie_insert(Known, Term, Next0),
        Code = Next0,
        Next is Next0 + 1,
        Values0 = [value(Term)|Values]
    ),
    coded(Terms, Known, Next, Values, Codes).
