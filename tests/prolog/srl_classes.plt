:- use_module(library(plunit)).
:- use_module('../../prolog/srl_classes').

:- begin_tests(srl_classes).

sizes(language([o,o], [size-[in(o),out(s)], bigger-[in(s),in(s)], red-[in(o)]], [])).

two_sizes(shape([0-o,1-o,X-s,Y-s], [size-[0,X],size-[1,Y]])).

children(Language, Class, Left, Children) :-
    findall(Standing-Literal,
            class_refinement(Language, Class, Left, shape([0-o,1-o,X-s], [size-[0,X]]), shape(_, [_,Literal]), Standing),
            Children).

test(there_are_five, all(Class == [fd,fi,fr,fs,fe])) :-
    feature_class(Class).
test(a_comparison_is_in_every_class, all(Class == [fd,fi,fr,fs,fe])) :-
    sizes(Language),
    shape_class(Language, shape([0-o,1-o,X-s,Y-s], [size-[0,X],size-[1,Y],bigger-[X,Y]]), Class).
test(its_prefix_is_in_fd_alone, all(Class == [fd])) :-
    sizes(Language), two_sizes(Shape),
    shape_class(Language, Shape, Class).
test(a_literal_without_locals_is_a_component, all(Class == [fd])) :-
    sizes(Language),
    shape_class(Language, shape([0-o,1-o], [red-[0],red-[1]]), Class).
test(a_variable_twice_in_one_literal_is_in_one_literal, all(Class == [fd,fi,fs])) :-
    shape_class(language([t], [p-[in(t),out(x),out(x)]], []), shape([0-t,X-x], [p-[0,X,X]]), Class).
test(one_sink_in_another_order_is_enough, all(Class == [fd,fi,fr,fs,fe])) :-
    Language = language([t], [p-[out(x),out(x)], q-[out(x)], r-[in(x)]], []),
    shape_class(Language, shape([0-t,X-x,Y-x], [p-[X,Y],q-[X],r-[Y]]), Class).
test(components_that_can_still_be_joined_are_a_prefix,
     Children =@= [prefix-(size-[0,_]), prefix-(size-[1,_]), member-(size-[1,_]), member-(bigger-[X,X])]) :-
    sizes(Language),
    children(Language, fi, 1, Children).
test(a_prefix_needs_a_literal_left, Children =@= [member-(size-[1,_]), member-(bigger-[X,X])]) :-
    sizes(Language),
    children(Language, fi, 0, Children).
test(components_that_no_mode_joins_are_dropped, Children == []) :-
    children(language([o,o], [hue-[in(o),out(h)], red-[in(o)]], []), fi, 2, Children).
test(every_refinement_is_a_member_of_fd, Standings == [member,member,member,member,member,member]) :-
    sizes(Language),
    children(Language, fd, 0, Children),
    pairs_keys(Children, Standings).

:- end_tests(srl_classes).
