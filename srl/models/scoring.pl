:- module(srl_model,
          [ example_prediction/2,       % +Example, -Prediction
            example_probabilities/2,    % +Example, -Pairs
            example_scores/2            % +Example, -Scores
          ]).
:- encoding(utf8).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3, maplist/4]).
:- use_module(library(error), [domain_error/2, must_be/2]).
:- use_module(library(lists), [max_list/2, member/2, min_list/2, sum_list/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_keys_values/3]).

/** <module> A learned model

Load this file, then consult the background and ask about an example:

    ?- consult('trains.b'), example_probabilities(east(t1), Pairs).

The model is in the facts at the end. A score is its intercept plus, for each term(Weights, Factor), a weight
times the factor. Factors are made of the values of features, each a feature(Number, Head, Aggregate, Body).
*/

:- dynamic feature/4, links/1, term/2.

%   A background that was written for Aleph may keep its declarations.

:- op(500, fy, user:[#, *]).
:- multifile user:term_expansion/2.

user:term_expansion((:- Directive), []) :-
    callable(Directive),
    functor(Directive, Name, 2),
    memberchk(Name, [determination, mode, modeb, modeh, set]).

%   A model of links sees a graph as it did in training: without loops and, if undirected, with each link both ways.

user:term_expansion(Link, Facts) :-
    links(Kind),
    head(Link),
    Link =.. [Name, From, To],
    (   From == To
    ->  Facts = []
    ;   Kind == undirected,
        Reverse =.. [Name, To, From],
        Facts = [Link, Reverse]
    ).

%!  example_prediction(+Example, -Prediction) is det.
%
%   Prediction is the most probable class or, for a regression, the expected value.

example_prediction(Example, Prediction) :-
    (   classes([])
    ->  example_scores(Example, [Score]),
        link(Link),
        expected(Link, Score, Prediction)
    ;   example_probabilities(Example, Pairs),
        sort(2, @>=, Pairs, [Prediction-_|_])
    ).

expected(linear, Score, Score).
expected(poisson, Score, Rate) :-
    Rate is exp(min(Score, 300)).

%!  example_probabilities(+Example, -Pairs) is semidet.
%
%   Pairs has Class-Probability for each class. Fails for a regression.

example_probabilities(Example, Pairs) :-
    example_scores(Example, Scores),
    link(Link),
    (   Scores = [LogOdds]
    ->  Logits = [0, LogOdds]
    ;   maplist(logit(Link), Scores, Logits)
    ),
    max_list(Logits, Top),
    findall(Odds, ( member(Logit, Logits), Odds is exp(Logit - Top) ), AllOdds),
    sum_list(AllOdds, Total),
    findall(Probability, ( member(Odds, AllOdds), Probability is Odds / Total ), Probabilities),
    classes(Classes),
    pairs_keys_values(Pairs, Classes, Probabilities).

logit(softmax, Score, Score).
logit(logistic, Score, Logit) :-
    Logit is min(Score, 0) - log(1 + exp(-abs(Score))).

%!  example_scores(+Example, -Scores) is det.
%
%   Scores has one score per class. With two classes it has just the log-odds of the second, and for a
%   regression just the linear predictor.

example_scores(Example, Scores) :-
    must_be(callable, Example),
    (   head(Example)
    ->  intercepts(Intercepts),
        findall(Weights-Factor, term(Weights, Factor), Terms),
        foldl(add_term(Example), Terms, Intercepts, Scores)
    ;   head(Head),
        domain_error(Head, Example)
    ).

add_term(Example, Weights-Factor, Scores0, Scores) :-
    factor(Factor, Example, Value),
    maplist(add_product(Value), Weights, Scores0, Scores).

add_product(Value, Weight, Score0, Score) :-
    Score is Score0 + Weight * Value.

factor(value(Feature), Example, Value) :-
    feature_value(Feature, Example, Value).
factor(log_value(Feature), Example, Logarithm) :-
    feature_value(Feature, Example, Value),
    Logarithm is sign(Value) * log(1 + abs(Value)).
factor(all(Conditions), Example, Value) :-
    truth(forall(member(Condition, Conditions), holds(Condition, Example)), Value).

holds(above(Feature, Threshold), Example) :-
    feature_value(Feature, Example, Value),
    Value > Threshold.
holds(at_most(Feature, Threshold), Example) :-
    feature_value(Feature, Example, Value),
    Value =< Threshold.

feature_value(Feature, Example, Value) :-
    once(feature(Feature, Example, Aggregate, Body)),
    aggregate_value(Aggregate, user:Body, Value).

%   An aggregate is over the distinct bindings of Locals, and is 0 if there are none.

aggregate_value(exists, Body, Value) :-
    truth(Body, Value).
aggregate_value(count(Locals), Body, Count) :-
    distinct_answers(Locals, Body, Bindings),
    length(Bindings, Count).
aggregate_value(distinct(Variable), Body, Count) :-
    aggregate_value(count(Variable), Body, Count).
aggregate_value(sum(Variable, Locals), Body, Sum) :-
    summary(sum_list, Variable-Locals, Body, Sum).
aggregate_value(avg(Variable, Locals), Body, Mean) :-
    summary(mean_list, Variable-Locals, Body, Mean).
aggregate_value(min(Variable), Body, Least) :-
    summary(min_list, Variable-[], Body, Least).
aggregate_value(max(Variable), Body, Most) :-
    summary(max_list, Variable-[], Body, Most).

summary(Summarise, Pair, Body, Value) :-
    distinct_answers(Pair, Body, Pairs),
    pairs_keys(Pairs, Numbers),
    maplist(must_be(number), Numbers),
    (   Numbers == []
    ->  Value = 0
    ;   call(Summarise, Numbers, Value)
    ).

mean_list(Numbers, Mean) :-
    sum_list(Numbers, Sum),
    length(Numbers, Count),
    Mean is Sum / float(Count).

distinct_answers(Template, Goal, Answers) :-
    findall(Template, Goal, Found),
    sort(Found, Answers).

truth(Goal, Value) :-
    (   \+ Goal
    ->  Value = 0
    ;   Value = 1
    ).
