:- use_module(library(plunit)).
:- use_module('../../prolog/srl_refinement').

:- begin_tests(srl_refinement).

trains(Limits, language([train], [has-[in(train),out(car)], next-[in(car),out(car)], load-[in(car),constant]], Limits)).

one_car(shape([0-train,B-car], [has-[0,B]])).

bodies(Language, Shape, Bodies) :-
    findall(Body, shape_refinement(Language, Shape, shape(_, Body)), Bodies).

form(Scope, Literals, Form) :-
    shape_canonical(shape(Scope, Literals), Form, _).

test(root_numbers_the_head, Root == shape([0-a,1-b], [])) :-
    language_root(language([a,b], [], []), Root).
test(only_modes_fed_by_the_head_start_a_body, Shapes =@= [shape([0-train,B-car], [has-[0,B]])]) :-
    trains([], Language),
    language_root(Language, Root),
    findall(Shape, shape_refinement(Language, Root, Shape), Shapes).
test(an_output_is_new_or_old_but_repeats_no_literal,
     Bodies =@= [[has-[0,_],has-[0,_]], [has-[0,A],next-[A,_]], [has-[0,B],next-[B,B]], [has-[0,C],load-[C,#]]]) :-
    trains([], Language), one_car(Shape),
    bodies(Language, Shape, Bodies).
test(an_output_may_repeat_one_of_its_own_literal, Bodies =@= [[p-[_,_]], [p-[A,A]]]) :-
    bodies(language([t], [p-[out(x),out(x)]], []), shape([0-t], []), Bodies).
test(an_input_is_not_fed_by_its_own_literal, Bodies == []) :-
    bodies(language([t], [p-[out(x),in(x)]], []), shape([0-t], []), Bodies).
test(a_literal_with_a_hole_may_stand_twice, Bodies == [[p-[0,#],p-[0,#]]]) :-
    bodies(language([t], [p-[in(t),constant]], []), shape([0-t], [p-[0,#]]), Bodies).
test(depth_limits_layers, Bodies =@= [[has-[0,_],has-[0,_]]]) :-
    trains([depth(1)], Language), one_car(Shape),
    bodies(Language, Shape, Bodies).
test(variables_limits_locals, Bodies =@= [[has-[0,B],next-[B,B]], [has-[0,C],load-[C,#]]]) :-
    trains([variables(1)], Language), one_car(Shape),
    bodies(Language, Shape, Bodies).
test(repeats_counts_its_names_together, Bodies =@= [[has-[0,C],load-[C,#]]]) :-
    trains([repeats([has,next], 1)], Language), one_car(Shape),
    bodies(Language, Shape, Bodies).
test(legal_orders_feed_every_input,
     Orders =@= [[has-[0,A],next-[A,_],load-[A,#]], [has-[0,B],load-[B,#],next-[B,_]]]) :-
    trains([], Language),
    Shape = shape([0-train,X-car,Y-car], [next-[X,Y],load-[X,#],has-[0,X]]),
    findall(Order, legal_order(Language, Shape, Order), Orders).
test(a_cycle_of_inputs_has_no_legal_order, fail) :-
    trains([], Language),
    legal_order(Language, shape([0-train,X-car,Y-car], [next-[X,Y],next-[Y,X]]), _).
test(variants_and_reorderings_share_a_form, First == Second) :-
    form([0-n,A-n,B-n], [e-[0,A],e-[0,B],r-[A]], First),
    form([0-n,C-n,D-n], [e-[0,C],r-[D],e-[0,D]], Second).
test(other_joins_have_other_forms, true(First \== Second)) :-
    form([0-n,A-n,B-n], [e-[0,A],e-[A,B],r-[A]], First),
    form([0-n,A-n,B-n], [e-[0,A],e-[A,B],r-[B]], Second).
test(twins_have_two_symmetries, Sorted == [[0,1]-[n], [1,0]-[n]]) :-
    shape_canonical(shape([0-t,N-n], [ind-[0,#,N],ind-[0,#,N]]), _, Symmetries),
    msort(Symmetries, Sorted).

:- end_tests(srl_refinement).
