:- module(srl_loading,
          [ program_module/1,           % +Module
            load_terms/3,               % +Stream, +Module, -Stop
            load_one/3,                 % +Stream, +Module, -Stop
            program_rule/4,             % ?Module, ?Head, ?Body, ?Origin
            unload_program/1            % +Module
          ]).
:- use_module(library(apply), [exclude/3, maplist/2]).
:- use_module(library(error), [domain_error/2, instantiation_error/1, must_be/2, permission_error/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(terms), [mapsubterms/3]).

/** <module> Loading a background program, term by term

consult/1 will not do for a background: it reports success after a syntax error, cannot load one file into
two modules, and runs every directive, `halt` included. Here each program has a module of its own, which it
cannot leave, and none of its code runs while it loads: only directives that declare something are obeyed,
and the caller decides about the rest.

A program may define a predicate that has a built-in's name, such as length/2, unless it is a control construct.
*/

%!  program_rule(?Module, ?Head, ?Body, ?Origin) is nondet.
%
%   The program in Module has the rule `Head :- Body`. Origin is Stream-Offset: it was the next term on Stream
%   after so many characters. The goal that a table uses to combine answers counts as a rule too.

:- dynamic program_rule/4.

%!  program_module(+Module) is det.
%
%   Prepare Module to hold a program. It sees the system's predicates and the operators of Aleph and YAP, and
%   nothing of `user`.

program_module(Module) :-
    set_module(Module:base(system)),
    op(500, fy, Module:[#, *]),
    op(900, xfy, Module:because),
    op(900, fy, Module:not).

%!  unload_program(+Module) is det.
%
%   Drop the clauses and tables of Module.

unload_program(Module) :-
    abolish_module_tables(Module),
    retractall(program_rule(Module, _, _, _)),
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
%       A clause for term_expansion/2 or its like, which would run during loading, stops in the same way.
%     - error(Error, From, To): the term between the offsets could not be read, added or run.

load_terms(Stream, Module, Stop) :-
    repeat,
    load_one(Stream, Module, Stop),
    !.

%!  load_one(+Stream, +Module, -Stop) is semidet.
%
%   As load_terms/3, for the next term only. If that is no reason to stop, this fails.

load_one(Stream, Module, Stop) :-
    character_count(Stream, From),
    catch(load_next(Stream, From, Module, Stop),
          error(Formal, Context),
          ( character_count(Stream, To),
            Stop = error(error(Formal, Context), From, To)
          )),
    nonvar(Stop).

%   Nearly every term is a short fact, which is added at once and fails back into the loop.

load_next(Stream, From, Module, Stop) :-
    read_term(Stream, Term, [module(Module), term_position(Position)]),
    character_count(Stream, To),
    (   To - From =< 5000,
        compound(Term),
        \+ special(Term),
        catch(assertz(Module:Term), error(_, _), fail)
    ->  fail
    ;   must_be_shallow(Term, 5000),
        load_term(Term, Position, Stream-From, Module, Stop)
    ).

special(:- _).
special(?- _).
special(_ :- _).
special(_ --> _).
special(_ => _).
special('?=>'(_, _)).
special(_:_).
special(term_expansion(_, _)).
special(term_expansion(_, _, _, _)).
special(goal_expansion(_, _)).
special(goal_expansion(_, _, _, _)).

load_term(Term, Position, Stream-From, Module, Stop) :-
    (   Term == end_of_file
    ->  Stop = end_of_file
    ;   ( subsumes_term(:- _, Term) ; subsumes_term(?- _, Term) )
    ->  load_directive(Position, Stream, Module, Stop)
    ;   add_term(Term, assertz, Module, Stream-From, Stop)
    ).

%   SWI-Prolog compiles and writes terms by recursion in C, which deep enough nesting would crash.

:- public must_be_shallow/2.

must_be_shallow(Term, Depth) :-
    (   shallow(Depth, Term)
    ->  true
    ;   throw(error(resource_error(term_nesting), _))
    ).

shallow(Depth0, Term) :-
    (   compound(Term)
    ->  succ(Depth, Depth0),
        (   is_list(Term)
        ->  Arguments = Term
        ;   compound_name_arguments(Term, _, Arguments)
        ),
        maplist(shallow(Depth), Arguments)
    ;   true
    ).

                 /*******************************
                 *            CLAUSES           *
                 *******************************/

%   Assert is `assertz` or `asserta`.

add_term(Term, _, _, _, _) :-
    var(Term),
    !,
    instantiation_error(Term).
add_term(_:Term, Assert, Module, Origin, Stop) :-
    !,
    add_term(Term, Assert, Module, Origin, Stop).
add_term((Head --> Body), Assert, Module, Origin, Stop) :-
    !,
    dcg_translate_rule((Head --> Body), Clause),
    add_term(Clause, Assert, Module, Origin, Stop).
add_term((Head :- Body), Assert, Module, Origin, Stop) :-
    !,
    add_rule(Head, (:-), Body, Assert, Module, Origin, Stop).
add_term((Left => Body), Assert, Module, Origin, Stop) :-
    !,
    (   subsumes_term((_, _), Left)
    ->  Left = (Head, Guard)
    ;   Left-true = Head-Guard
    ),
    add_rule(Head, ?=>, (Guard, !, Body), Assert, Module, Origin, Stop).
add_term('?=>'(Head, Body), Assert, Module, Origin, Stop) :-
    !,
    add_rule(Head, ?=>, Body, Assert, Module, Origin, Stop).
add_term(Fact, _, _, Origin, Stop) :-
    special(Fact),
    !,
    hook_stop(Fact, Origin, Stop).
add_term(Fact, Assert, Module, _, _) :-
    overriding(Assert, Module:Fact).

add_rule(Qualified, Neck, WrittenBody, Assert, Module, Origin, Stop) :-
    mapsubterms(in_user, WrittenBody, Body),
    unqualified(Qualified, Written),
    (   Written == false
    ->  Head = aleph_false
    ;   Head = Written
    ),
    functor(Head, Name, _),
    (   (   special(Head)
        ;   sub_atom(Name, 0, _, _, $)
        )
    ->  hook_stop(Head, Origin, Stop)
    ;   Clause =.. [Neck, Head, Body],
        overriding(Assert, Module:Clause),
        assertz(program_rule(Module, Head, Body, Origin))
    ).

unqualified(Term0, Term) :-
    must_be(callable, Term0),
    (   Term0 = _:Inner
    ->  unqualified(Inner, Term)
    ;   Term = Term0
    ).

hook_stop(Head, Stream-From, directive([goal(Head, From, To)])) :-
    character_count(Stream, To).

%   Define predicates in a module, even those that ISO reserves.

overriding(Definer, Definition) :-
    catch(call(Definer, Definition),
          error(permission_error(modify, static_procedure, Predicate), _),
          override(Predicate, Definer, Definition)).

override(Predicate, Definer, Module:Definition) :-
    unqualified(Predicate, Name/Arity),
    functor(Head, Name, Arity),
    (   predicate_property(Module:Head, iso),
        sub_atom(Name, 0, 1, _, Initial),
        char_type(Initial, alpha),
        \+ memberchk(Name, [call, catch, fail, false, true])
    ->  redefine_system_predicate(Module:Head),
        dynamic(Module:Name/Arity),
        overriding(Definer, Module:Definition)
    ;   permission_error(define, built_in_predicate, Name/Arity)
    ).

                 /*******************************
                 *          DIRECTIVES          *
                 *******************************/

%   Positions of subterms cost time, so only a directive is read again for them.

load_directive(Position, Stream, Module, Stop) :-
    set_stream_position(Stream, Position),
    read_term(Stream, Directive, [module(Module), subterm_positions(Whole)]),
    arg(1, Directive, Body),
    argument_layouts(Whole, [Layout]),
    phrase(goals(Body, Layout), Goals),
    exclude(obeyed(Stream, Module), Goals, Others),
    (   Others == []
    ->  true
    ;   Stop = directive(Others)
    ).

argument_layouts(parentheses_term_position(_, _, Layout), Layouts) :-
    argument_layouts(Layout, Layouts).
argument_layouts(term_position(_, _, _, _, Layouts), Layouts).

goals(Goal, parentheses_term_position(_, _, Layout)) -->
    !,
    goals(Goal, Layout).
goals(Goal, Layout) -->
    { must_be(callable, Goal) },
    (   { Goal = (First, Rest) }
    ->  { argument_layouts(Layout, [FirstLayout, RestLayout]) },
        goals(First, FirstLayout),
        goals(Rest, RestLayout)
    ;   { arg(1, Layout, From),
          arg(2, Layout, To)
        },
        [goal(Goal, From, To)]
    ).

obeyed(Stream, Module, goal(Goal, From, _)) :-
    obey(Goal, Module, Stream-From).

obey(if(Condition), Module, Stream-_) :-
    (   holds(Condition, Module)
    ->  true
    ;   skip_branch(Stream, Module, End),
        (   End = elif(Next)
        ->  obey(if(Next), Module, Stream-_)
        ;   true
        )
    ).
obey(elif(_), Module, Stream-_) :-
    skip_branches(Stream, Module).
obey(else, Module, Stream-_) :-
    skip_branches(Stream, Module).
obey(endif, _, _).
obey(dynamic(Written), Module, _) :-
    local(Written, Predicates),
    overriding(dynamic, Module:Predicates).
obey(table(Written), Module, Origin) :-
    local(Written, Predicates),
    forall(table_update(Predicates, Head, Update), assertz(program_rule(Module, Head, Update, Origin))),
    table(Module:Predicates).
obey(op(Priority, Type, Written), Module, _) :-
    local(Written, Names),
    op(Priority, Type, Module:Names).
obey(module(_, Exports), Module, Origin) :-
    must_be(list, Exports),
    forall(member(op(Priority, Type, Names), Exports), obey(op(Priority, Type, Names), Module, Origin)).
obey(set_prolog_flag(Flag, Value), Module, _) :-
    Flag == double_quotes,
    set_prolog_flag(Module:double_quotes, Value).
obey(assert(Clause), Module, Origin) :-
    obey(assertz(Clause), Module, Origin).
obey(assertz(Clause), Module, Origin) :-
    add_term(Clause, assertz, Module, Origin, Stop),
    var(Stop).
obey(asserta(Clause), Module, Origin) :-
    add_term(Clause, asserta, Module, Origin, Stop),
    var(Stop).
obey(use_module(library(Name)), Module, _) :-
    use_library(Name, Module).
obey(use_module(library(Name), _), Module, _) :-
    use_library(Name, Module).
obey(ensure_loaded(library(Name)), Module, _) :-
    use_library(Name, Module).
obey(Goal, _, _) :-
    functor(Goal, Name, _),
    memberchk(Name, [ discontiguous, meta_predicate, multifile, no_style_check, public, source, style_check,
                      format, nl, print, write, writeln, writeq
                    ]).

%   A program takes itself to be the module `user`. A declaration may name no other.

local(Written, Local) :-
    mapsubterms(in_user, Written, Local),
    (   sub_term(Term, Local),
        subsumes_term(_:_, Term)
    ->  permission_error(declare, foreign_name, Term)
    ;   true
    ).

in_user(Qualified, Term) :-
    subsumes_term(user:_, Qualified),
    Qualified = user:Term.

table_update(Predicates, Head, Update) :-
    sub_term(Moded, Predicates),
    compound(Moded),
    arg(_, Moded, Mode),
    compound(Mode),
    Mode =.. [Kind, Written],
    memberchk(Kind-Arity, [lattice-3, po-2]),
    functor(Moded, Tabled, Width),
    functor(Head, Tabled, Width),
    (   Written = Name/_
    ->  true
    ;   functor(Written, Name, _)
    ),
    functor(Update, Name, Arity).

%   Importing a library that is autoloaded would only keep a program from defining its own member/2.

use_library(Name, Module) :-
    ground(Name),
    (   memberchk(Name, [ aggregate, apply, apply_macros, assoc, dicts, dif, error, heaps, lists, nb_set, ordsets,
                          pairs, random, rbtrees, solution_sequences, strings, tabling, terms, ugraphs, yall
                        ])
    ->  true
    ;   memberchk(Name, [clpb, clpfd, dcg/basics, dcg/high_order]),
        use_module(Module:library(Name))
    ).

                 /*******************************
                 *    CONDITIONAL COMPILATION   *
                 *******************************/

holds(Condition, _) :-
    var(Condition),
    !,
    instantiation_error(Condition).
holds((First, Second), Module) :-
    !,
    holds(First, Module),
    holds(Second, Module).
holds((First ; Second), Module) :-
    !,
    (   holds(First, Module)
    ;   holds(Second, Module)
    ).
holds(\+ Condition, Module) :-
    !,
    \+ holds(Condition, Module).
holds(current_predicate(Predicate), Module) :-
    !,
    current_predicate(Module:Predicate).
holds(Condition, _) :-
    functor(Condition, Name, _),
    (   memberchk(Name, [true, fail, false, current_prolog_flag, exists_source, =, \=, ==, \==, <, >, =<, >=])
    ->  call(Condition)
    ;   domain_error(test_of_a_flag_or_a_predicate, Condition)
    ).

skip_branches(Stream, Module) :-
    skip_branch(Stream, Module, End),
    (   End == endif
    ->  true
    ;   skip_branches(Stream, Module)
    ).

%   A branch for another Prolog need not be in SWI-Prolog's syntax.

skip_branch(Stream, Module, End) :-
    repeat,
    read_term(Stream, Term, [module(Module), syntax_errors(quiet)]),
    (   Term == end_of_file
    ->  throw(error(syntax_error('this :- if has no :- endif'), _))
    ;   subsumes_term(:- if(_), Term)
    ->  skip_branches(Stream, Module),
        fail
    ;   member(End, [elif(_), else, endif]),
        subsumes_term(:- End, Term),
        Term = (:- End)
    ),
    !.
