:- use_module('../../prolog/srl_loading').
:- use_module(library(gensym), [gensym/2]).
:- use_module(library(plunit)).

:- begin_tests(srl_loading).

%   Stops are all that loading Text into a new Module gives, less their offsets.

loaded(Text, Module, Stops) :-
    gensym(program_, Module),
    program_module(Module),
    setup_call_cleanup(open_string(Text, Stream), stops(Stream, Module, Stops), close(Stream)).

stops(Stream, Module, Stops) :-
    load_terms(Stream, Module, Stop),
    (   Stop == end_of_file
    ->  Stops = []
    ;   stop_summary(Stop, Summary),
        Stops = [Summary|Rest],
        stops(Stream, Module, Rest)
    ).

stop_summary(error(error(Formal, _), _, _), Name) :-
    functor(Formal, Name, _).
stop_summary(directive(Goals), Plain) :-
    findall(Goal, member(goal(Goal, _, _), Goals), Plain).

test(scattered_clauses_keep_their_order, all(X == [1, 2, 3])) :-
    loaded("p(1). q(a). p(X) :- X = 2. p(3).", M, []),
    M:p(X).

test(one_text_loads_into_two_modules, all(X == [1, 1])) :-
    loaded("p(1).", M, []),
    loaded("p(1).", N, []),
    ( M:p(X) ; N:p(X) ).

test(loading_goes_on_after_a_syntax_error, all(X == [1, 3])) :-
    loaded("p(1). p(2 +). p(3).", M, [syntax_error]),
    M:p(X).

test(other_directives_are_handed_back, Stops == [[halt, modeh(1, p(#(t)))]]) :-
    loaded(":- dynamic(q/1), halt, nl, modeh(1, p(#t)).", _, Stops).

test(a_goal_comes_with_its_offsets, Stop == directive([goal(a(1), 9, 13), goal(b, 16, 17)])) :-
    program_module(offsets),
    open_string("p(1). :- a(1), (b).", Stream),
    load_terms(Stream, offsets, Stop),
    close(Stream).

test(operators_stay_in_their_module) :-
    loaded(":- op(700, xfx, user:likes). a likes b.", _, []),
    loaded("a likes b.", _, [syntax_error]),
    \+ current_op(_, _, user:likes).

test(qualified_clauses_stay_in_the_module, all(X == [1, 2])) :-
    loaded("user:stray(1). lists:stray(X) :- X = 2.", M, []),
    \+ current_predicate(user:stray/1),
    M:stray(X).

test(a_declaration_cannot_name_another_module, Stops == [permission_error]) :-
    loaded(":- dynamic lists:append/3.", _, Stops).

test(grammar_rules_are_translated) :-
    loaded("greeting --> [hello], name. name --> [you].", M, []),
    phrase(M:greeting, [hello, you]).

test(table_is_obeyed, set(X == [a, b])) :-
    loaded(":- table r/1. r(X) :- r(Y), e(Y, X). r(a). e(a, b). e(b, a).", M, []),
    M:r(X).

test(one_branch_of_a_conditional_is_loaded, all(X == [3, 5])) :-
    loaded(":- if(current_prolog_flag(dialect, yap)). p(1). not prolog at all. :- if(true). p(2). :- endif.
            :- elif(\\+ current_predicate(p/1)). p(3).
            :- else. p(4). :- endif. p(5).", M, []),
    M:p(X).

test(a_conditional_runs_no_other_goal, Stops == [domain_error]) :-
    loaded(":- if(halt).", _, Stops).

test(a_conditional_must_end, Stops == [syntax_error]) :-
    loaded(":- if(fail). p(1).", _, Stops).

test(a_built_in_can_be_overridden, all(N == [3])) :-
    loaded("length(train, 3).", M, []),
    call(M:length, train, N).

test(expansion_hooks_are_not_added, Stops == [[term_expansion(a, b)]]) :-
    loaded("term_expansion(a, b).", M, Stops),
    \+ M:term_expansion(a, _).

test(rules_have_their_origin, all(Rule =@= [(q(X) :- p(X))-5, (aleph_false :- q(1))-19])) :-
    loaded("p(1). q(X) :- p(X). false :- q(1).", M, []),
    program_rule(M, Head, Body, _-Offset),
    Rule = (Head :- Body)-Offset.

test(unloading_leaves_nothing, fail) :-
    loaded("p(1). q(X) :- p(X).", M, []),
    unload_program(M),
    ( M:p(_) ; program_rule(M, _, _, _) ).

:- end_tests(srl_loading).
