:- module(srl_refinement,
          [ language_root/2,            % +Language, -Shape
            shape_refinement/3,         % +Language, +Shape0, -Shape
            shape_refinement/4,         % +Language, +Modes, +Shape0, -Shape
            shape_canonical/3,          % +Shape, -Form, -Symmetries
            legal_order/3               % +Language, +Shape, -Literals
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, permutation/2, same_length/2, select/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys_values/3, pairs_values/2]).

/** <module> The refinement graph of a mode language

A _shape_ is a clause body whose constants are left open.

  - A language is language(HeadTypes, Modes, Limits).
  - A mode is Name-Places. A place is in(Type), out(Type) or `constant`. Name is any ground term.
  - A limit is depth(Layers), variables(Locals) or repeats(Names, Uses).
  - A shape is shape(Scope, Literals). Scope has a Variable-Type pair for each variable, in order of first
    mention. The head's variables are the integers 0, 1, ...; local ones are Prolog variables.
  - A literal is Name-Arguments. An argument is a variable or `#`, a hole for a constant.

A shape is a multiset: the same literal may stand twice if it has a hole, since the holes may be filled apart.
*/

%!  language_root(+Language, -Shape) is det.
%
%   Shape is the empty body, with the head's variables in scope.

language_root(language(HeadTypes, _, _), shape(Scope, [])) :-
    foldl(numbered, HeadTypes, Scope, 0, _).

numbered(Item, N0-Item, N0, N) :-
    N is N0 + 1.

%!  shape_refinement(+Language, +Shape0, -Shape) is nondet.
%!  shape_refinement(+Language, +Modes, +Shape0, -Shape) is nondet.
%
%   Shape is Shape0 followed by one more literal, of one of Modes if they are given. Two modes may give the
%   same answer.

shape_refinement(Language, Shape0, Shape) :-
    Language = language(_, Modes, _),
    shape_refinement(Language, Modes, Shape0, Shape).

shape_refinement(Language, Modes, shape(Scope0, Literals0), Shape) :-
    Language = language(_, _, Limits),
    member(Name-Places, Modes),
    foldl(place_argument(Scope0), Places, Arguments, Scope0, Scope),
    (   memberchk(constant, Places)
    ->  true
    ;   \+ contains(Literals0, Name-Arguments)
    ),
    append(Literals0, [Name-Arguments], Literals),
    Shape = shape(Scope, Literals),
    maplist(within(Language, Shape), Limits).

place_argument(Earlier, Place, Argument, Scope0, Scope) :-
    place_argument_(Place, Earlier, Argument, Scope0, Scope).

place_argument_(constant, _, #, Scope, Scope).
place_argument_(in(Type), Earlier, Variable, Scope, Scope) :-
    member(Variable-Type, Earlier).
place_argument_(out(Type), _, Variable, Scope0, Scope) :-
    (   append(Scope0, [Variable-Type], Scope)
    ;   member(Variable-Type, Scope0),
        Scope = Scope0
    ).

contains([Item0|Items], Item) :-
    (   Item0 == Item
    ->  true
    ;   contains(Items, Item)
    ).

within(_, shape(_, Literals), variables(Most)) :-
    term_variables(Literals, Locals),
    length(Locals, Count),
    Count =< Most.
within(_, shape(_, Literals), repeats(Names, Most)) :-
    findall(Name, (member(Name-_, Literals), memberchk(Name, Names)), Uses),
    length(Uses, Count),
    Count =< Most.
within(Language, shape(Scope, Literals), depth(Most)) :-
    layers(Literals, Language, Scope, [], Most).

%   Each layer takes every literal that the layers before it can feed.

layers([], _, _, _, _).
layers([Literal|Literals], Language, Scope, Earlier, Left0) :-
    Left0 > 0,
    partition(callable_after(Language, Scope, Earlier), [Literal|Literals], Layer, Later),
    Left is Left0 - 1,
    layers(Later, Language, Scope, Layer-Earlier, Left).

%!  legal_order(+Language, +Shape, -Literals) is nondet.
%
%   Literals are those of Shape, ordered so that every input is in the head or in an earlier literal.
%   The order of Shape itself comes first, if it is legal.

legal_order(Language, shape(Scope, Literals0), Literals) :-
    legal_order(Literals0, Language, Scope, [], Literals).

legal_order([], _, _, _, []).
legal_order([First|Others], Language, Scope, Earlier, [Literal|Literals]) :-
    select(Literal, [First|Others], Rest),
    callable_after(Language, Scope, Earlier, Literal),
    legal_order(Rest, Language, Scope, [Literal|Earlier], Literals).

callable_after(language(_, Modes, _), Scope, Earlier, Name-Arguments) :-
    term_variables(Earlier, Bound),
    member(Name-Places, Modes),
    maplist(fits(Scope, Bound), Places, Arguments),
    !.

fits(_, _, constant, Argument) :-
    Argument == # .
fits(Scope, _, out(Type), Variable) :-
    contains(Scope, Variable-Type).
fits(Scope, Bound, in(Type), Variable) :-
    contains(Scope, Variable-Type),
    (   integer(Variable)
    ->  true
    ;   contains(Bound, Variable)
    ).

%!  shape_canonical(+Shape, -Form, -Symmetries) is det.
%
%   Form is a ground term that Shape shares with just its variants and reorderings. Symmetries has a
%   Positions-Types pair for each way to reach Form: the positions of the literals in Shape, from 0, and
%   the types of the local variables, both in the order of Form.
%
%   Two fillings are the same clause if their constants are equal when read in some of those orders.

shape_canonical(Shape, Form, Symmetries) :-
    copy_term(Shape, shape(Scope, Literals)),
    copy_term(Literals, Outlines),
    term_variables(Outlines, Locals),
    all_local(Locals),
    outlined(Outlines, Literals, 0, Outlined),
    keysort(Outlined, Sorted),
    group_pairs_by_key(Sorted, Groups),
    pairs_values(Groups, Ties),
    (   same_length(Ties, Literals)
    ->  Symmetries = [Symmetry],
        arrangement(Ties, Scope, Form, Symmetry)
    ;   findall(Candidate-Symmetry, arrangement(Ties, Scope, Candidate, Symmetry), Candidates),
        keysort(Candidates, Ranked),
        group_pairs_by_key(Ranked, [Form-Symmetries|_])
    ).

all_local([]).
all_local([local|Locals]) :-
    all_local(Locals).

outlined([], [], _, []).
outlined([Outline|Outlines], [Literal|Literals], Position, [Outline-(Position-Literal)|Outlined]) :-
    Next is Position + 1,
    outlined(Outlines, Literals, Next, Outlined).

%   Sorting by outline leaves only literals that differ in nothing but local variables to permute.

arrangement(Ties, Scope, Form, Positions-Types) :-
    ties_broken(Ties, Numbered),
    pairs_keys_values(Numbered, Positions, Form),
    local_scope(Scope, Locals),
    numbervars(Form),
    keysort(Locals, Renamed),
    pairs_values(Renamed, Types).

ties_broken([], []).
ties_broken([Tie|Ties], Numbered) :-
    (   Tie = [Only]
    ->  Numbered = [Only|Rest]
    ;   permutation(Tie, Order),
        append(Order, Rest, Numbered)
    ),
    ties_broken(Ties, Rest).

local_scope(Scope, Locals) :-
    (   Scope = [Variable-_|Rest],
        integer(Variable)
    ->  local_scope(Rest, Locals)
    ;   Locals = Scope
    ).
