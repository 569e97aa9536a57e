:- module(srl_clauses,
          [ class_clause/5,             % +HeadMode, +BodyModes, +Class, +MaxLiterals, -Clause
            clause_classes/4,           % +HeadMode, +BodyModes, +Clause, -Classes
            clause_legal/4,             % +HeadMode, +BodyModes, +Clause0, -Clause
            op(500, fy, #)
          ]).
:- use_module(library(apply), [foldl/5, foldl/6, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2, nth0/3]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module(library(prolog_code), [comma_list/2]).
:- use_module(library(solution_sequences), [distinct/2]).
:- use_module(srl_classes, [class_refinement/6, feature_class/1, shape_class/3]).
:- use_module(srl_refinement, [language_root/2, legal_order/3, shape_canonical/3]).

/** <module> Feature classes on ordinary clauses and Aleph's modes

A mode is a goal with +Type, -Type and #Type at any depth, such as `load(+car, #shape, -int)`.

```
?- clause_classes(east(+train), [has_car(+train,-car), short(+car)],
                  (east(A) :- has_car(A,B)), Classes).
Classes = [fd, fi, fs].
```
*/

%!  class_clause(+HeadMode, +BodyModes, +Class, +MaxLiterals, -Clause) is nondet.
%
%   Clause is in Class and has at most MaxLiterals body literals, with `#` where a constant would stand.
%   Shorter clauses come first, and no variant or reordering comes twice.

class_clause(HeadMode, BodyModes, Class, MaxLiterals, (Head :- Body)) :-
    findall(Known, feature_class(Known), Classes),
    must_be(oneof(Classes), Class),
    must_be(positive_integer, MaxLiterals),
    modes_language(HeadMode, BodyModes, Outline, Language),
    language_root(Language, Root),
    distinct(Form, ( descendant([Root], Language, Class, MaxLiterals, Shape),
                     shape_canonical(Shape, Form, _)
                   )),
    Shape = shape(_, Literals),
    outline_goal(Outline, Arguments, Head),
    maplist(literal_goal(Arguments), Literals, Goals),
    comma_list(Body, Goals).

descendant(Parents, Language, Class, Left0, Shape) :-
    Left0 > 0,
    Left is Left0 - 1,
    findall(Standing-Child,
            distinct(Form-Types, ( member(Parent, Parents),
                                   class_refinement(Language, Class, Left, Parent, Child, Standing),
                                   typed_form(Child, Form, Types)
                                 )),
            Level),
    (   member(member-Shape, Level)
    ;   findall(Child, member(_-Child, Level), Children),
        descendant(Children, Language, Class, Left, Shape)
    ).

typed_form(Shape, Form, Least) :-
    shape_canonical(Shape, Form, Symmetries),
    setof(Types, Order^member(Order-Types, Symmetries), [Least|_]).

literal_goal(HeadArguments, Outline-Arguments0, Goal) :-
    maplist(head_argument(HeadArguments), Arguments0, Arguments),
    outline_goal(Outline, Arguments, Goal).

head_argument(HeadArguments, Argument0, Argument) :-
    (   integer(Argument0)
    ->  nth0(Argument0, HeadArguments, Argument)
    ;   Argument = Argument0
    ).

%!  clause_classes(+HeadMode, +BodyModes, +Clause, -Classes) is det.
%
%   Classes are those that Clause is in: none, if the modes give its body no legal order.

clause_classes(HeadMode, BodyModes, Clause, Classes) :-
    findall(Class,
            ( feature_class(Class),
              once(( clause_shape(HeadMode, BodyModes, Clause, Language, Shape, _),
                     shape_class(Language, Shape, Class)
                   ))
            ),
            Classes).

%!  clause_legal(+HeadMode, +BodyModes, +Clause0, -Clause) is semidet.
%
%   Clause is Clause0 with its body in a legal order: the one that it has, if that is legal.

clause_legal(HeadMode, BodyModes, (Head :- Body0), (Head :- Body)) :-
    findall(Positions, clause_shape(HeadMode, BodyModes, (Head :- Body0), _, _, Positions), Orders),
    sort(Orders, [Order|_]),
    body_goals(Body0, Goals0),
    maplist(nth0_of(Goals0), Order, Goals),
    comma_list(Body, Goals).

nth0_of(List, Position, Item) :-
    nth0(Position, List, Item).

body_goals(Body, Goals) :-
    comma_list(Body, Repeated),
    list_to_set(Repeated, Goals).

%   Shape is a reading of Clause under the modes, in a legal order that Positions gives.

clause_shape(HeadMode, BodyModes, Clause, Language, shape(Scope, Literals), Positions) :-
    modes_language(HeadMode, BodyModes, Outline, Language),
    copy_term(Clause, (Head :- Body)),
    body_goals(Body, Goals),
    outline_goal(Outline, Arguments, Pattern),
    subsumes_term(Pattern, Head),
    Pattern = Head,
    term_variables(Arguments, Variables),
    Variables == Arguments,
    language_root(Language, shape(Scope0, [])),
    pairs_keys_values(Scope0, _, Types),
    pairs_keys_values(Scope1, Arguments, Types),
    foldl(goal_literal(Language), Goals, Written, Scope1, Scope),
    Scope1 = Scope0,
    once(legal_order(Language, shape(Scope, Written), Literals)),
    maplist(position_in(Written), Literals, Positions).

position_in(Literals, Literal, Position) :-
    nth0(Position, Literals, Same),
    same_term(Same, Literal),
    !.

goal_literal(language(_, Modes, _), Goal, Outline-Arguments, Scope0, Scope) :-
    distinct(Outline-Kinds, ( member(Outline-Places, Modes),
                              maplist(place_kind, Places, Kinds)
                            )),
    outline_goal(Outline, Terms, Pattern),
    subsumes_term(Pattern, Goal),
    Pattern = Goal,
    foldl(term_argument, Kinds, Terms, Arguments, Scope0, Scope).

place_kind(constant, constant).
place_kind(in(Type), variable(Type)).
place_kind(out(Type), variable(Type)).

term_argument(constant, Term, #, Scope, Scope) :-
    ground(Term).
term_argument(variable(Type), Variable, Variable, Scope0, Scope) :-
    var(Variable),
    (   member(Old-OldType, Scope0),
        Old == Variable
    ->  Type = OldType,
        Scope = Scope0
    ;   append(Scope0, [Variable-Type], Scope)
    ).

%   An outline is a mode with '$gap' for each place and '$any' for each variable.

modes_language(HeadMode, BodyModes, Outline, language(HeadTypes, Modes, [])) :-
    phrase(outline(HeadMode, Outline), Marked),
    maplist(arg(1), Marked, HeadTypes),
    maplist(body_mode, BodyModes, Modes).

body_mode(Mode, Outline-Places) :-
    phrase(outline(Mode, Outline), Marked),
    maplist(marked_place, Marked, Places).

marked_place(+Type, in(Type)).
marked_place(-Type, out(Type)).
marked_place(#_, constant).

outline(Term, Outline) -->
    (   { var(Term) }
    ->  { Outline = '$any' }
    ;   { marked_place(Term, _) }
    ->  [Term],
        { Outline = '$gap' }
    ;   { Term =.. [Name|Terms] },
        foldl(outline, Terms, Outlines),
        { Outline =.. [Name|Outlines] }
    ).

outline_goal(Outline, Arguments, Goal) :-
    phrase(filled(Outline, Goal), Arguments).

filled(Outline, Term) -->
    (   { Outline == '$any' }
    ->  []
    ;   { Outline == '$gap' }
    ->  [Term]
    ;   { Outline =.. [Name|Outlines] },
        foldl(filled, Outlines, Terms),
        { Term =.. [Name|Terms] }
    ).
