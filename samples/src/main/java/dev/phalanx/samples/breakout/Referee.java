package dev.phalanx.samples.breakout;

import dev.phalanx.ecs.Aspect;
import dev.phalanx.ecs.Query;
import dev.phalanx.samples.breakout.News.Caught;
import dev.phalanx.samples.breakout.News.GameOver;
import dev.phalanx.samples.breakout.News.Missed;
import dev.phalanx.samples.breakout.News.Returned;
import dev.phalanx.samples.breakout.News.Scored;
import dev.phalanx.samples.breakout.News.Smashed;
import dev.phalanx.samples.breakout.News.Standing;
import dev.phalanx.samples.breakout.News.WallBuilt;
import dev.phalanx.scene.Behaviour;
import dev.phalanx.scene.Chain;
import dev.phalanx.scene.GameObject;

/** The rules: serves the balls, keeps the score and says when the game is over. */
final class Referee extends Behaviour {
    static final Standing START = new Standing(0, 1, 3);

    private static final int POINTS_A_BRICK = 10;
    private static final int POINTS_A_SPARE_BALL = 1000;
    private static final int BEST_COMBO = 9;

    private long score = START.score();
    private int combo = START.combo();
    private int balls = START.balls();

    @Override
    protected void onInit() {
        subscribe(Smashed.class, news -> onSmashed(news.payload()));
        subscribe(Returned.class, news -> endCombo());
        subscribe(Caught.class, news -> {
            if (news.payload().power() == Power.SPLIT) {
                Ball.build(scene()).fly(-0.4f);
                Ball.build(scene()).fly(0.4f);
            }
        });

        Wall wall = Wall.of(scene());
        Query inPlay = scene().world().query(Aspect.all().tag(Ball.TAG));
        Chain serving = new Chain("serving")
                .beginWhile(() -> balls > 0)
                .call(chain -> Ball.build(scene()))
                .waitUntil(() -> inPlay.count() == 0)
                .call(chain -> loseBall())
                .waitTime(0.7f)
                .endWhile();
        new Chain("match")
                .waitForMessage(WallBuilt.class)
                .waitForFirst(serving, new Chain().waitUntil(wall::isDown))
                .destroy(Aspect.all().anyTag(Ball.TAG, Power.TAG))
                .call(chain -> end(wall.isDown()))
                .runOn(owner());
    }

    private void onSmashed(Smashed hit) {
        if (hit.bricks() > 0) {
            score(hit.x(), hit.y(), (long) POINTS_A_BRICK * hit.bricks() * combo);
            combo = Math.min(BEST_COMBO, combo + 1);
            announce();
        }
    }

    private void loseBall() {
        balls--;
        scene().findAllByTag(Power.TAG).forEach(GameObject::destroy);
        send(new Missed());
        endCombo();
    }

    private void endCombo() {
        combo = 1;
        announce();
    }

    private void end(boolean won) {
        if (won) {
            score(Court.MIDDLE, Court.HEIGHT / 2f, (long) POINTS_A_SPARE_BALL * balls);
        }
        endCombo();
        send(new GameOver(won));
        finish();
    }

    private void score(float x, float y, long points) {
        score += points;
        send(new Scored(x, y, points));
    }

    private void announce() {
        send(new Standing(score, combo, balls));
    }
}
