:- module(srl_shapes,
          [ refinements/5,              % +Language, +Class, +MaxLiterals, +Parents, -Children
            clause_reading/6            % +Module, +Pattern, +HeadMode, +BodyModes, +Text, -Reply
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [last/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module(library(prolog_code), [comma_list/2]).
:- use_module(srl(srl_classes), [class_refinement/6]).
:- use_module(srl(srl_clauses), [clause_classes/4, clause_legal/4]).
:- use_module(srl(srl_refinement), [shape_canonical/3]).
:- use_module(srl_bridge, [error_message/2]).
:- use_module(srl_guards, [limit/2]).

/** <module> Shapes and clauses, as Python reads them

Python names templates and types by integers, so that a shape goes back as nested lists of integers: a
variable is its position in the scope, and a hole is -1.
*/

%!  refinements(+Language, +Class, +MaxLiterals, +Parents, -Children) is det.
%
%   Children has, for each parent, its refinements that are in Class or may still get there, each as
%   [Name, Arguments, Types, Member, Form, Symmetries].

refinements(Language, Class, MaxLiterals, Parents, Children) :-
    maplist(children(Language, Class, MaxLiterals), Parents, Children).

children(Language, Class, MaxLiterals, Parent, json(Children)) :-
    Parent = shape(_, Literals),
    length(Literals, Length),
    Left is MaxLiterals - Length - 1,
    findall(Child, child(Language, Class, Left, Parent, Child), Found),
    sort(Found, Children).

child(Language, Class, Left, Parent, [Name, Arguments, Types, Member, Quoted, Orders]) :-
    class_refinement(Language, Class, Left, Parent, Shape, Standing),
    standing_member(Standing, Member),
    shape_canonical(Shape, Form, Symmetries),
    variant_sha1(Form, Hash),
    atomic_list_concat(['"', Hash, '"'], Quoted),
    maplist(pair_list, Symmetries, Orders),
    Shape = shape(Scope, Literals),
    pairs_keys_values(Scope, Variables, Types),
    foldl(position, Variables, 0, _),
    last(Literals, Name-Open),
    maplist(argument_code, Open, Arguments).

standing_member(member, true).
standing_member(prefix, false).

pair_list(First-Second, [First, Second]).

position(Position, Position, Next) :-
    Next is Position + 1.

argument_code(Argument, Code) :-
    (   Argument == #
    ->  Code = -1
    ;   Code = Argument
    ).

%!  clause_reading(+Module, +Pattern, +HeadMode, +BodyModes, +Text, -Reply) is det.
%
%   Reply is [Classes, Goals] for the clause in Text, with the body in a legal order if it has one. Its head
%   must fit Pattern, which is head(Arguments, Head, Shown). A goal is [Name, Arity, Text], and in that
%   Text a variable is its number between two U+0001.

clause_reading(Module, head(Arguments, Head, Shown), HeadMode, BodyModes, Text, [Classes, Readings]) :-
    limit(nesting, Depth),
    catch(( term_string(Written, Text, [module(Module)]),
            srl_loading:must_be_shallow(Written, Depth)
          ),
          Error,
          ( error_message(Error, Message),
            throw(refusal(Message))
          )),
    (   subsumes_term((Head :- _), Written),
        Written = (Head :- WrittenBody),
        term_variables(Arguments, Distinct),
        Distinct == Arguments,
        callable(WrittenBody),
        once(comma_list(WrittenBody, WrittenGoals)),
        maplist(callable, WrittenGoals)
    ->  true
    ;   format(string(Message), 'expected a clause of the form ~w :- Body', [Shown]),
        throw(refusal(Message))
    ),
    clause_classes(HeadMode, BodyModes, Written, Classes),
    (   clause_legal(HeadMode, BodyModes, Written, (Head :- Body))
    ->  comma_list(Body, Goals)
    ;   Goals = WrittenGoals
    ),
    term_variables(Arguments-Goals, Variables),
    maplist(goal_reading(Variables), Goals, Readings).

goal_reading(Variables0, Goal0, [Name, Arity, Text]) :-
    copy_term(Variables0-Goal0, Variables-Goal),
    functor(Goal, Name, Arity),
    foldl(gap, Variables, 0, _),
    format(string(Text), '~W', [Goal, [quoted(true), ignore_ops(true), portray_goal(srl_shapes:write_gap)]]).

gap('$gap'(Number), Number, Next) :-
    Next is Number + 1.

:- public write_gap/2.

write_gap('$gap'(Number), _) :-
    format('\u0001~d\u0001', [Number]).
