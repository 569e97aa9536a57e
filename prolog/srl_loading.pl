:- module(srl_loading,
          [ program_module/1,           % +Module
            load_terms/3,               % +Stream, +Module, -Stop
            unload_program/1            % +Module
          ]).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(error), [instantiation_error/1, must_be/2]).

/** <module> Loading a background program, term by term

consult/1 will not do for a background: it reports success after a syntax error, cannot load one file into
two modules, and runs every directive, `halt` included. Here each program has a module of its own, only
directives that declare something are run, and the caller decides about the rest.
*/

%!  program_module(+Module) is det.
%
%   Prepare Module to hold a program. It sees the system's predicates and Aleph's operators, and nothing
%   of `user`.

program_module(Module) :-
    set_module(Module:base(system)),
    op(500, fy, Module:[#, *]),
    op(900, xfy, Module:because).

%!  unload_program(+Module) is det.
%
%   Drop the clauses and tables of Module.

unload_program(Module) :-
    abolish_module_tables(Module),
    forall(( current_predicate(_, Module:Head),
             predicate_property(Module:Head, dynamic),
             \+ predicate_property(Module:Head, imported_from(_))
           ),
           retractall(Module:Head)).

%!  load_terms(+Stream, +Module, -Stop) is det.
%
%   Add the clauses on Stream, which must be repositionable, to Module until Stop. Call again to go on.
%   From and To are character offsets. Stop is one of:
%
%     - end_of_file
%     - directive(Goals): Goals has a goal(Goal, From, To) for each goal of a directive that was not run.
%     - error(Error, From, To): the term between the offsets could not be read, added or run.

load_terms(Stream, Module, Stop) :-
    repeat,
    character_count(Stream, Before),
    catch(( read_term(Stream, Term, [module(Module), term_position(Position)]),
            load_term(Term, Position, Stream, Module, Stop)
          ),
          error(Formal, Context),
          ( character_count(Stream, After),
            Stop = error(error(Formal, Context), Before, After)
          )),
    nonvar(Stop),
    !.

load_term(Term, _, _, _, _) :-
    var(Term),
    !,
    instantiation_error(Term).
load_term(end_of_file, _, _, _, end_of_file) :-
    !.
load_term((?- _), Position, Stream, Module, Stop) :-
    !,
    load_directive(Position, Stream, Module, Stop).
load_term((:- _), Position, Stream, Module, Stop) :-
    !,
    load_directive(Position, Stream, Module, Stop).
load_term((Head --> Body), _, _, Module, _) :-
    !,
    dcg_translate_rule((Head --> Body), Clause),
    assertz(Module:Clause).
load_term((false :- Body), _, _, Module, _) :-
    !,
    assertz(Module:(aleph_false :- Body)).
load_term(Clause, _, _, Module, _) :-
    assertz(Module:Clause).

%   Positions of subterms cost time, so only a directive is read again for them.

load_directive(Position, Stream, Module, Stop) :-
    set_stream_position(Stream, Position),
    read_term(Stream, Directive, [module(Module), subterm_positions(term_position(_, _, _, _, [Layout]))]),
    arg(1, Directive, Body),
    phrase(goals(Body, Layout), Goals),
    exclude(declared(Module), Goals, Others),
    (   Others == []
    ->  true
    ;   Stop = directive(Others)
    ).

goals(Goal, parentheses_term_position(_, _, Layout)) -->
    !,
    goals(Goal, Layout).
goals(Goal, term_position(_, _, _, _, [FirstLayout, RestLayout])) -->
    { Goal = (First, Rest) },
    !,
    goals(First, FirstLayout),
    goals(Rest, RestLayout).
goals(Goal, Layout) -->
    { must_be(callable, Goal),
      arg(1, Layout, From),
      arg(2, Layout, To)
    },
    [goal(Goal, From, To)].

declared(Module, goal(Goal, _, _)) :-
    declare(Goal, Module).

declare(dynamic(Predicates), Module) :-
    dynamic(Module:Predicates).
declare(table(Predicates), Module) :-
    table(Module:Predicates).
declare(op(Priority, Type, Names), Module) :-
    op(Priority, Type, Module:Names).
declare(set_prolog_flag(double_quotes, Value), Module) :-
    set_prolog_flag(Module:double_quotes, Value).
declare(use_module(library(Name)), _) :-
    autoloaded(Name).
declare(use_module(library(Name), _), _) :-
    autoloaded(Name).
declare(discontiguous(_), _).
declare(multifile(_), _).
declare(style_check(_), _).

%   Importing these would only keep a program from defining its own member/2.

autoloaded(Name) :-
    memberchk(Name, [aggregate, apply, assoc, dicts, lists, ordsets, pairs, strings, ugraphs, yall]).
