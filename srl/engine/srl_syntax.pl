:- module(srl_syntax,
          [ goal_predicates/3,          % +Depth, +Goals, -Predicates
            text_values/3               % +Depth, +Texts, -Values
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [occurrences_of_var/3]).
:- use_module(srl(srl_clauses), []).
:- use_module(srl(srl_loading), []).

/** <module> What a stranger's text says, without running any of it

Each text arrives as a string, and is read with the operators of a request. No term may nest beyond Depth.
*/

%!  goal_predicates(+Depth, +Goals, -Predicates) is det.
%
%   A goal is Text-Names. Its predicate is [Name, Arity] if Text is one goal that has each of the variables
%   Names once, in order, and no other named variable. Otherwise it is null.

goal_predicates(Depth, Goals, Predicates) :-
    maplist(goal_predicate(Depth), Goals, Predicates).

goal_predicate(Depth, Text-Names, Predicate) :-
    (   text_term(Depth, Text, Goal, Bindings),
        callable(Goal),
        maplist(binding_name, Bindings, Names),
        forall(member(_ = Variable, Bindings), occurrences_of_var(Variable, Goal, 1))
    ->  functor(Goal, Name, Arity),
        Predicate = [value(Name), Arity]
    ;   Predicate = json(null)
    ).

binding_name(Name = _, Name).

%!  text_values(+Depth, +Texts, -Values) is det.
%
%   A value is null unless its text is one ground term.

text_values(Depth, Texts, Values) :-
    maplist(text_value(Depth), Texts, Values).

text_value(Depth, Text, value(Value)) :-
    ignore(text_term(Depth, Text, Value, _)).

%   Text is one term and nothing else. Read bare, it cannot close a bracket that it did not open; read in
%   brackets, it cannot hold a full stop. Asking for quasi quotations keeps the reader from running their parsers.

text_term(Depth, Text, Term, Bindings) :-
    read_text(Text, _, _),
    format(string(Bracketed), "(~w)", [Text]),
    read_text(Bracketed, Term, Bindings),
    catch(srl_loading:must_be_shallow(Term, Depth), error(_, _), fail).

read_text(Text, Term, Bindings) :-
    catch(term_string(Term, Text,
                      [module(srl_clauses), variable_names(Bindings), comments(Comments), quasi_quotations(Quoted)]),
          error(_, _),
          fail),
    Comments == [],
    Quoted == [].
