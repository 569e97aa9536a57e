:- module(srl_sources,
          [ new_module/2,               % +Module, -Done
            drop_module/2,              % +Module, -Done
            open_source/3,              % +Alias, +Text, -Done
            close_source/2,             % +Alias, -Done
            load_source/3,              % +Alias, +Module, -Stop
            read_examples/4,            % +Alias, +Module, +Pattern, -Reply
            replace_facts/4             % +Module, +Indicator, +Facts, -Done
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(srl(srl_loading), [load_terms/3, program_module/1, unload_program/1]).
:- use_module(srl_answers, [terms_coded/2]).
:- use_module(srl_bridge, [error_message/2]).

/** <module> Reading the texts that Python hands over

Python opens files and decodes them; here a source is a stream over the text, known by its alias.
*/

%!  new_module(+Module, -Done) is det.
%!  drop_module(+Module, -Done) is det.

new_module(Module, []) :-
    program_module(Module).

drop_module(Module, []) :-
    unload_program(Module).

%!  open_source(+Alias, +Text, -Done) is det.
%!  close_source(+Alias, -Done) is det.

open_source(Alias, Text, []) :-
    open_string(Text, Stream),
    set_stream(Stream, alias(Alias)).

close_source(Alias, []) :-
    close(Alias).

%!  load_source(+Alias, +Module, -Stop) is det.
%
%   Load up to the next thing that Python has to decide. Stop is [Kind, Offset, Details], where Offset is
%   how far the source has been read.

load_source(Alias, Module, [Kind, Offset, Details]) :-
    load_terms(Alias, Module, Stop),
    character_count(Alias, Offset),
    stop_details(Stop, Kind, Details).

stop_details(end_of_file, end, []).
stop_details(directive(Goals), directive, Details) :-
    maplist(goal_details, Goals, Details).
stop_details(error(Error, From, _), error, Details) :-
    error_details(Error, From, Details).

goal_details(goal(Goal, From, To), [Name, Arity, From, To, Files]) :-
    functor(Goal, Functor, Arity),
    atom_string(Functor, Name),
    findall(File, consulted(Goal, File), Files).

consulted([First|Rest], File) :-
    file_name([First|Rest], File).
consulted(Goal, File) :-
    Goal =.. [Name, Files|_],
    memberchk(Name, [consult, ensure_loaded, include, load_files, reconsult, use_module]),
    file_name(Files, File).

file_name(Files, File) :-
    is_list(Files),
    !,
    member(Spec, Files),
    file_name(Spec, File).
file_name(Spec, File) :-
    Spec \= library(_),
    format(string(File), '~w', [Spec]).

error_details(Error, From, [Message, From, At]) :-
    error_message(Error, Message),
    (   Error = error(syntax_error(_), stream(_, _, _, Offset))
    ->  At = Offset
    ;   At = json(null)
    ).

%!  read_examples(+Alias, +Module, +Pattern, -Reply) is det.
%
%   Pattern is Arguments-Head. Reply is [examples, Coded], the Arguments of each fact on the source, or
%   [error, Details] for the first term that is no ground instance of Head.

read_examples(Alias, Module, Pattern, Reply) :-
    catch(( examples(Alias, Module, Pattern, Rows),
            append(Rows, Terms),
            terms_coded(Terms, Coded),
            Reply = [examples, Coded]
          ),
          bad_example(Details),
          Reply = [error, Details]).

examples(Alias, Module, Pattern, Rows) :-
    character_count(Alias, From),
    catch(read_term(Alias, Term, [module(Module)]),
          error(Formal, Context),
          ( error_details(error(Formal, Context), From, Details),
            throw(bad_example(Details))
          )),
    (   Term == end_of_file
    ->  Rows = []
    ;   ground(Term),
        copy_term(Pattern, Row-Term)
    ->  Rows = [Row|Rest],
        examples(Alias, Module, Pattern, Rest)
    ;   throw(bad_example(["expected a ground fact that fits the head mode", From, json(null)]))
    ).

%!  replace_facts(+Module, +Indicator, +Facts, -Done) is det.

replace_facts(Module, Name/Arity, Facts, []) :-
    functor(Head, Name, Arity),
    retractall(Module:Head),
    forall(member(Fact, Facts), assertz(Module:Fact)).
