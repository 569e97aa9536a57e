% Which freight trains arrive with their cargo nibbled?
%
% Written by scripts/make_freight.py. Of the 200 labels, 10 are wrong; the rest follow
%
%     nibbled(A) :- has_car(A,B), cargo(B,cabbages), next_car(B,C), cargo(C,goats).

:- modeh(1, nibbled(+train)).

:- modeb(*, has_car(+train, -car)).
:- modeb(1, next_car(+car, -car)).
:- modeb(1, cargo(+car, #cargo)).
:- modeb(1, paint(+car, #colour)).
:- modeb(1, roofed(+car)).
:- modeb(1, weight(+car, -weight)).
:- modeb(1, gteq(+weight, #weight)).

:- determination(nibbled/1, has_car/2).
:- determination(nibbled/1, next_car/2).
:- determination(nibbled/1, cargo/2).
:- determination(nibbled/1, paint/2).
:- determination(nibbled/1, roofed/1).
:- determination(nibbled/1, weight/2).
:- determination(nibbled/1, gteq/2).

% Called with Threshold unbound, gteq/2 proposes the weight itself as a threshold.
gteq(Weight, Threshold) :-
    (   var(Threshold)
    ->  Threshold = Weight
    ;   Weight >= Threshold
    ).

:- [cars].
