:- module(srl_sources,
          [ new_module/2,               % +Module, -Done
            drop_module/2,              % +Module, -Done
            open_source/3,              % +Alias, +Text, -Done
            close_source/2,             % +Alias, -Done
            load_source/5,              % +Alias, +Module, +Trust, +Extent, -Stop
            skip_clauses/3,             % +Alias, +Module, -Offset
            read_facts/4,               % +Alias, +Module, +Patterns, -Reply
            loaded_facts/4,             % +Module, +Predicate, +Pattern, -Reply
            replace_facts/4             % +Module, +Predicate, +Facts, -Done
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module(srl(srl_loading), [load_one/3, load_terms/3, program_module/1, program_rule/4, unload_program/1]).
:- use_module(srl_answers, [rows_coded/2]).
:- use_module(srl_bridge, [error_message/2]).
:- use_module(srl_guards, [guard_module/1, guarded/2, limit/2, with_stack_limit/1]).
:- use_module(srl_loops, [forget_loops/1]).

/** <module> Reading the texts that Python hands over

Python opens files and decodes them; here a source is a stream over the text, known by its alias.
*/

%!  new_module(+Module, -Done) is det.
%!  drop_module(+Module, -Done) is det.

new_module(Module, []) :-
    program_module(Module),
    guard_module(Module).

drop_module(Module, []) :-
    forget_loops(Module),
    unload_program(Module),
    garbage_collect_clauses,
    garbage_collect_atoms.

%!  open_source(+Alias, +Text, -Done) is det.
%!  close_source(+Alias, -Done) is det.

open_source(Alias, Text, []) :-
    open_string(Text, Stream),
    set_stream(Stream, alias(Alias)).

close_source(Alias, []) :-
    close(Alias).

%!  load_source(+Alias, +Module, +Trust, +Extent, -Stop) is det.
%
%   Load up to the next thing that Python has to decide if Extent is `all`, or just one term if it is `one`.
%   Stop is [Kind, Offset, Details], where Offset is how far the source has been read. If Trust is `true`,
%   any directive that can be run is.

load_source(Alias, Module, Trust, Extent, [Kind, Offset, Details]) :-
    load(Extent, Alias, Module, Stop0),
    character_count(Alias, Offset),
    (   Trust-Stop0 = true-directive(Goals0)
    ->  catch(( exclude(run_directive(Module), Goals0, Goals),
                Stop = directive(Goals)
              ),
              refusal(Message),
              ( Goals0 = [goal(_, From, _)|_],
                Stop = error(srl_stop(Message), From, Offset)
              ))
    ;   Stop = Stop0
    ),
    stop_details(Stop, Kind, Details).

load(all, Alias, Module, Stop) :-
    load_terms(Alias, Module, Stop).
load(one, Alias, Module, Stop) :-
    (   load_one(Alias, Module, Stop)
    ->  true
    ;   Stop = directive([])
    ).

run_directive(Module, goal(Goal, _, _)) :-
    \+ consulted(Goal, _),
    \+ ( functor(Goal, Name, _),
         memberchk(Name, [halt, initialization, mode, term_expansion, goal_expansion])
       ),
    Goal \= use_module(library(aleph)),
    predicate_property(Module:Goal, defined),
    with_stack_limit(guarded(ignore(Module:Goal), Goal)).

stop_details(end_of_file, end, []).
stop_details(directive(Goals), directive, Details) :-
    maplist(goal_details, Goals, Details).
stop_details(error(Error, From, _), error, Details) :-
    error_details(Error, From, Details).

goal_details(goal(Goal, From, To), [Name, Arity, From, To, Files]) :-
    functor(Goal, Functor, Arity, _),
    format(string(Name), '~w', [Functor]),
    findall(File, consulted(Goal, File), Files).

consulted([First|Rest], File) :-
    file_name([First|Rest], File).
consulted(Goal, File) :-
    compound(Goal),
    compound_name_arguments(Goal, Name, [Files|_]),
    memberchk(Name, [consult, ensure_loaded, include, load_files, reconsult, use_module]),
    file_name(Files, File).

file_name(Files, File) :-
    is_list(Files),
    !,
    member(Spec, Files),
    file_name(Spec, File).
file_name(Spec, File) :-
    Spec \= library(_),
    (   Spec = -Reconsulted
    ->  file_name(Reconsulted, File)
    ;   format(string(File), '~w', [Spec])
    ).

error_details(Error, From, [Message, From, At]) :-
    error_message(Error, Message),
    (   Error = error(syntax_error(_), stream(_, _, _, Offset))
    ->  At = Offset
    ;   At = json(null)
    ).

%!  skip_clauses(+Alias, +Module, -Offset) is det.
%
%   Leave the source just before its next directive, or at its end.

skip_clauses(Alias, Module, Offset) :-
    repeat,
    stream_property(Stream, alias(Alias)),
    stream_property(Stream, position(Before)),
    read_term(Stream, Term, [module(Module), syntax_errors(quiet)]),
    (   Term == end_of_file
    ;   subsumes_term(:- _, Term),
        \+ layout_directive(Term)
    ),
    !,
    set_stream_position(Stream, Before),
    character_count(Stream, Offset).

layout_directive(:- Goal) :-
    callable(Goal),
    functor(Goal, Name, _),
    memberchk(Name, [discontiguous, dynamic, multifile, style_check]).

%!  read_facts(+Alias, +Module, +Patterns, -Reply) is det.
%
%   Each pattern is Row-Fact. Reply is [facts, Tables], with the rows that fit each pattern first, or
%   [error, Details] for the first term that gives no ground row. Its message is then empty.

read_facts(Alias, Module, Patterns, Reply) :-
    catch(( findall(Found, source_row(Alias, Module, Patterns, Found), Rows),
            findall(Table,
                    ( nth0(Number, Patterns, _),
                      findall(Row, member(Number-Row, Rows), Own),
                      rows_coded(Own, Table)
                    ),
                    Tables),
            Reply = [facts, Tables]
          ),
          bad_fact(Details),
          Reply = [error, Details]).

source_row(Alias, Module, Patterns, Number-Row) :-
    repeat,
    character_count(Alias, From),
    catch(shallow_term(Alias, From, Module, Term),
          error(Formal, Context),
          ( error_details(error(Formal, Context), From, Details),
            throw(bad_fact(Details))
          )),
    (   Term == end_of_file
    ->  !,
        fail
    ;   nth0(Number, Patterns, Row-Fact),
        subsumes_term(Fact, Term),
        Fact = Term,
        ground(Row)
    ->  true
    ;   \+ ( nonvar(Term), layout_directive(Term) ),
        throw(bad_fact(["", From, json(null)]))
    ).

shallow_term(Alias, From, Module, Term) :-
    read_term(Alias, Term, [module(Module)]),
    character_count(Alias, To),
    limit(nesting, Depth),
    (   To - From > Depth
    ->  srl_loading:must_be_shallow(Term, Depth)
    ;   true
    ).

%!  loaded_facts(+Module, +Predicate, +Pattern, -Reply) is det.
%
%   Pattern is Row-Fact. Reply has a row for each clause of Predicate, in order, and all must be such facts.

loaded_facts(Module, Name/Arity, Pattern, Reply) :-
    functor(Head, Name, Arity),
    findall(Row,
            ( clause(Module:Head, Body),
              (   Body == true,
                  Pattern = Row-Head,
                  ground(Row)
              ->  true
              ;   format(string(Message), '~W is not a ground fact that fits the head mode',
                         [Head, [quoted(true), max_depth(12)]]),
                  throw(refusal(Message))
              )
            ),
            Rows),
    rows_coded(Rows, Reply).

%!  replace_facts(+Module, +Predicate, +Facts, -Done) is det.

replace_facts(Module, Name/Arity, Facts, []) :-
    functor(Head, Name, Arity),
    (   predicate_property(system:Head, iso)
    ->  redefine_system_predicate(Module:Head)
    ;   true
    ),
    dynamic(Module:Name/Arity),
    retractall(Module:Head),
    retractall(program_rule(Module, Head, _, _)),
    forall(member(Fact, Facts), assertz(Module:Fact)).
