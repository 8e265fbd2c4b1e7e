"""Example 6.1 by the hand-written loop of the lecture's section 6.3, in place of trainbp."""

from lecture_data import B10, B20, W10, W20, P, T, compare

from nntoolbox import deltalin, deltatan, learnbp, ploterr, purelin, show_figures, sumsqr, tansig

W1, B1, W2, B2 = W10, B10, W20, B20
max_epoch, err_goal, lr = 8000, 0.02, 0.01
errors = [sumsqr(T - purelin(W2 @ tansig(W1 @ P, B1), B2))]

# fmt: off
for epoch in range(1, max_epoch + 1):       # for epoch=1:max_epoch
    A1 = tansig(W1 @ P, B1)                 #   A1=tansig(W1*P,B1);
    A2 = purelin(W2 @ A1, B2)               #   A2=purelin(W2*A1,B2);
    E = T - A2                              #   E=T-A2;
    D2 = deltalin(A2, E)                    #   D2=deltalin(A2,E);
    D1 = deltatan(A1, D2, W2)               #   D1=deltatan(A1,D2,W2);
    [dW1, dB1] = learnbp(P, D1, lr)         #   [dW1,dB1]=learnbp(P,D1,lr);
    [dW2, dB2] = learnbp(A1, D2, lr)        #   [dW2,dB2]=learnbp(A1,D2,lr);
    W1, B1 = W1 + dW1, B1 + dB1             #   W1=W1+dW1; B1=B1+dB1;
    W2, B2 = W2 + dW2, B2 + dB2             #   W2=W2+dW2; B2=B2+dB2;
                                            #   SSE=sumsqr(T-purelin(W2*tansig(W1*P,B1),B2));
    SSE = sumsqr(T - purelin(W2 @ tansig(W1 @ P, B1), B2))
    errors.append(SSE)
    if SSE < err_goal:                      #   if SSE<err_goal, break, end
        epochs = epoch
        break                               # end
# fmt: on

compare(errors[0], epochs, SSE, purelin(W2 @ tansig(W1 * 0.33, B1), B2).item())
print("The original toolbox also gives 0.1668 at 0.33. Why the lecture has 0.1659 is unknown.")
ploterr(errors, err_goal)
show_figures("example_6_1_by_hand")
