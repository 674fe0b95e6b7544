package io.github.gaitwork.bench;

import java.util.Random;

/** Each mover walks 0.4 units a frame in a direction of its own, and turns back 200 units from home, or sooner. */
final class Paths {
    private static final float STEP = 0.4f;

    private final float[] steps;
    private final int stepsToTurn;

    /** {@code reach} is half the world's width. In a small world the walks are shorter, which keeps its density. */
    Paths(int movers, float reach) {
        stepsToTurn = (int) (Math.min(200, reach / 5) / STEP);
        steps = new float[2 * movers];
        Random random = new Random(9);
        for (int i = 0; i < steps.length; i += 2) {
            double heading = random.nextDouble(2 * Math.PI);
            steps[i] = STEP * (float) Math.cos(heading);
            steps[i + 1] = STEP * (float) Math.sin(heading);
        }
    }

    /** How many steps from home every mover is on this frame. */
    float steps(int frame) {
        return Math.abs((frame + stepsToTurn) % (4 * stepsToTurn) - 2 * stepsToTurn) - stepsToTurn;
    }

    float stepX(int mover) {
        return steps[2 * mover];
    }

    float stepZ(int mover) {
        return steps[2 * mover + 1];
    }
}
