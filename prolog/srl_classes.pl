:- module(srl_classes,
          [ feature_class/1,            % ?Class
            shape_class/3,              % +Language, +Shape, ?Class
            class_refinement/6          % +Language, +Class, +Left, +Shape0, -Shape, -Standing
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/3]).
:- use_module(library(lists), [append/3, last/2, member/2, select/3]).
:- use_module(library(ordsets), [ord_disjoint/2, ord_union/3]).
:- use_module(srl_refinement, [legal_order/3, shape_refinement/3, shape_refinement/4]).

/** <module> The five feature classes of Saha, Srinivasan and Ramakrishnan (2012)

Languages and shapes are those of srl_refinement. Literals joined through local variables form a
_component_. A literal _depends_ on those that first mention its local variables, and a _sink_ is a literal
on which none depends.

  | fd | any body with a legal order                                   |
  | fi | one component                                                 |
  | fr | fi, and every local variable is in two literals or more       |
  | fs | one sink, in some legal order                                 |
  | fe | fr and fs                                                     |
*/

%!  feature_class(?Class) is nondet.

feature_class(fd).
feature_class(fi).
feature_class(fr).
feature_class(fs).
feature_class(fe).

%!  shape_class(+Language, +Shape, ?Class) is nondet.
%
%   Shape, which has a legal order, is in Class.

shape_class(Language, Shape, Class) :-
    Shape = shape(_, Literals),
    components(Literals, Components),
    feature_class(Class),
    in_class(Class, Language, Shape, Components).

in_class(fd, _, _, [_|_]).
in_class(fi, _, _, [_]).
in_class(fr, _, shape(_, Literals), [_]) :-
    maplist(term_variables, Literals, Mentions),
    term_singletons(Mentions, []).
in_class(fs, Language, Shape, [_]) :-
    once(( legal_order(Language, Shape, Literals),
           sinks(Literals, [], 1)
         )).
in_class(fe, Language, Shape, Components) :-
    in_class(fr, Language, Shape, Components),
    in_class(fs, Language, Shape, Components).

%   A component is the ordered set of its local variables.

components(Literals, Components) :-
    foldl(add_to_components, Literals, [], Components).

add_to_components(Literal, Components0, [Component|Apart]) :-
    locals(Literal, Locals),
    joined(Components0, Locals, Component, Apart).

joined([], Component, Component, []).
joined([Other|Others], Component0, Component, Apart0) :-
    (   ord_disjoint(Other, Component0)
    ->  Apart0 = [Other|Apart],
        Component1 = Component0
    ;   Apart0 = Apart,
        ord_union(Other, Component0, Component1)
    ),
    joined(Others, Component1, Component, Apart).

locals(Term, Locals) :-
    term_variables(Term, Variables),
    sort(Variables, Locals).

sinks([], _, 0).
sinks([Literal|Later], Earlier, Count) :-
    term_variables(Earlier, Old),
    term_variables(Old-Literal, All),
    append(Old, New, All),
    sinks(Later, All, Count0),
    sort(New, Introduced),
    locals(Later, Used),
    (   ord_disjoint(Introduced, Used)
    ->  Count is Count0 + 1
    ;   Count = Count0
    ).

%!  class_refinement(+Language, +Class, +Left, +Shape0, -Shape, -Standing) is nondet.
%
%   Shape is a refinement of Shape0. Standing is `member` if it is in Class, and `prefix` if it is not but
%   Left more literals may yet make it so. No class but fd is closed under prefixes, so a search has to walk
%   through those.

class_refinement(Language, fd, _, Shape0, Shape, member) :-
    shape_refinement(Language, Shape0, Shape).
class_refinement(Language, Class, Left, Shape0, Shape, Standing) :-
    Class \== fd,
    Shape0 = shape(Scope0, Literals0),
    components(Literals0, Components0),
    \+ memberchk([], Components0),
    Language = language(HeadTypes, Modes, _),
    components_types(Scope0, Components0, Types0),
    hopeful_modes(HeadTypes-Modes, Types0, Left, Hopeful),
    shape_refinement(Language, Hopeful, Shape0, Shape),
    Shape = shape(Scope, Literals),
    last(Literals, Literal),
    add_to_components(Literal, Components0, Components),
    (   in_class(Class, Language, Shape, Components)
    ->  Standing = member
    ;   Left > 0,
        \+ memberchk([], Components),
        components_types(Scope, Components, Types),
        joinable(HeadTypes-Modes, Types, Left),
        Standing = prefix
    ).

components_types(Scope, Components, Types) :-
    maplist(component_types(Scope), Components, Unordered),
    msort(Unordered, Types).

component_types(Scope, Component, Types) :-
    maplist(variable_type(Scope), Component, Types0),
    sort(Types0, Types).

variable_type([Other-OtherType|Scope], Variable, Type) :-
    (   Other == Variable
    ->  Type = OtherType
    ;   variable_type(Scope, Variable, Type)
    ).

%   From here on a component is known only by its set of types. Few such sets occur, so the tables answer
%   nearly every call.

:- table hopeful_modes/4, joinable/3.

hopeful_modes(HeadTypes-Modes, Components0, Left, Hopeful) :-
    include(hopeful(HeadTypes-Modes, Components0, Left), Modes, Hopeful).

hopeful(HeadTypes-Modes, Components0, Left, Mode) :-
    merge_by(HeadTypes, Mode, Components0, Components),
    joinable(HeadTypes-Modes, Components, Left).

%   Left literals can merge Components into one.

joinable(_, [_], _).
joinable(HeadTypes-Modes, [First,Second|Others], Left0) :-
    Left0 > 0,
    Left is Left0 - 1,
    member(Mode, Modes),
    hopeful(HeadTypes-Modes, [First,Second|Others], Left, Mode).

merge_by(HeadTypes, _-Places, Components0, Components) :-
    foldl(absorb, Places, []-Components0, Joined-Apart),
    forall(member(in(Type), Places),
           ( memberchk(Type, HeadTypes) ; memberchk(Type, Joined) )),
    findall(Type, member(out(Type), Places), Outputs),
    sort(Outputs, Fresh),
    ord_union(Joined, Fresh, Merged),
    msort([Merged|Apart], Components).

absorb(_, State, State).
absorb(Place, Joined0-Apart0, Joined-Apart) :-
    place_type(Place, Type),
    select(Component, Apart0, Apart),
    memberchk(Type, Component),
    ord_union(Joined0, Component, Joined).

place_type(in(Type), Type).
place_type(out(Type), Type).
