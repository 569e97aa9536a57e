:- use_module(library(plunit)).
:- use_module('../../prolog/srl_clauses').

:- begin_tests(srl_clauses).

trains([has_car(+train,-car), follows(+train,-car,-car), short(+car), closed(+car)]).

row((east(A) :- has_car(A,_)), [fd,fi,fs]).
row((east(A) :- has_car(A,B), short(B)), [fd,fi,fr,fs,fe]).
row((east(A) :- has_car(A,B), short(B), closed(B)), [fd,fi,fr]).
row((east(A) :- follows(A,B,_), short(B)), [fd,fi,fs]).
row((east(A) :- follows(A,B,C), short(B), closed(C)), [fd,fi,fr]).
row((east(A) :- has_car(A,B), has_car(A,_), short(B)), [fd]).
row((east(A) :- has_car(A,B), has_car(A,C), short(B), closed(C)), [fd]).
row((east(A) :- short(B), has_car(A,B)), [fd,fi,fr,fs,fe]).
row((east(_) :- short(_)), []).
row((east(A) :- short(A)), []).
row((east(A) :- has_car(A,car_1)), []).
row((east(A) :- unknown(A)), []).

clauses(Head, Modes, Class, Length, Clauses) :-
    findall(Clause, class_clause(Head, Modes, Class, Length, Clause), Clauses).

test(a_clause_is_in_the_classes_of_its_row, [forall(row(Clause, Expected)), true(Classes == Expected)]) :-
    trains(Modes),
    clause_classes(east(+train), Modes, Clause, Classes).
test(shorter_clauses_come_first_and_no_variant_twice,
     Clauses =@= [(t(A) :- p(A,_)), (t(B) :- p(B,_), p(B,_)), (t(C) :- p(C,D), q(D))]) :-
    clauses(t(+t), [p(+t,-x), q(+x)], fd, 2, Clauses).
test(two_typings_give_one_clause, Clauses =@= [(t(A) :- p(A,_)), (t(B) :- p(B,C), q(C)), (t(D) :- p(D,E), r(E))]) :-
    clauses(t(+t), [p(+t,-x), p(+t,-y), q(+x), r(+y)], fi, 2, Clauses).
test(the_walk_passes_through_two_components, Clauses =@= [(t(A,B) :- p(A,X), q(B,Y), bigger(X,Y))]) :-
    clauses(t(+a,+b), [p(+a,-x), q(+b,-y), bigger(+x,+y)], fe, 3, Clauses).
test(markers_may_be_nested, Clauses =@= [(t(A) :- has(A, part(_,#), fixed))]) :-
    clauses(t(+t), [has(+t, part(-x,#k), fixed)], fi, 1, Clauses).
test(an_unknown_class_is_refused, error(_)) :-
    class_clause(t(+t), [p(+t)], fx, 1, _).
test(a_body_is_put_in_a_legal_order, Clause =@= (east(X) :- has_car(X,Y), short(Y))) :-
    trains(Modes),
    clause_legal(east(+train), Modes, (east(A) :- short(B), has_car(A,B)), Clause).
test(a_legal_order_is_kept, Clause == Written) :-
    trains(Modes),
    Written = (east(A) :- has_car(A,B), short(B), has_car(A,_), closed(B)),
    clause_legal(east(+train), Modes, Written, Clause).
test(an_unfed_input_has_no_legal_order, fail) :-
    trains(Modes),
    clause_legal(east(+train), Modes, (east(A) :- has_car(A,_), short(_)), _).

:- end_tests(srl_clauses).
