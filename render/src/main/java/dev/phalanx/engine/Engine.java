package dev.phalanx.engine;

import dev.phalanx.ecs.World;
import dev.phalanx.input.Input;
import dev.phalanx.input.Key;
import dev.phalanx.input.glfw.CursorMode;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.SpriteAnimator;
import dev.phalanx.scene.Scene;
import dev.phalanx.widget.Widgets;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;

/**
 * A world with a scene, widgets, input and a renderer, in a window or offscreen. It belongs to the thread that opened
 * it.
 *
 * <pre>{@code
 * try (Engine engine = Engine.open(EngineConfig.builder().title("Drift").size(1280, 720).build())) {
 *     engine.world().spawn(Transform.at(100, 100), Sprite.of("ship.png"));
 *     engine.run();
 * }
 * }</pre>
 */
public final class Engine implements AutoCloseable {
    private final Thread owner = Thread.currentThread();
    private final LoopType loopType;
    private final World world;
    private final Input input;
    private final Scene scene;
    private final Widgets widgets;
    private final Screen screen;
    private final Renderer renderer;
    private final Sightings sightings;
    private final SceneSwitcher switcher;
    private final Overlay overlay;
    private boolean stopping;
    private boolean inFrame;
    private boolean closed;

    private Engine(EngineConfig config) {
        loopType = config.loopType;
        world = config.worldBuilder().build();
        input = Input.install(world);
        scene = Scene.install(world);
        scene.setSize(config.renderer.layout().width(), config.renderer.layout().height());
        widgets = Widgets.install(scene);
        screen = Screens.open(config, input);
        try {
            renderer = Renderer.create(world, config.renderer);
        } catch (RuntimeException e) {
            screen.close();
            throw e;
        }
        screen.poll(renderer);
        SpriteAnimator.install(world, renderer.assets());
        overlay = new Overlay(config, scene, input, renderer, new PictureSpace(renderer, config.renderer.layout()));
        input.setPointerSpace(overlay);
        sightings = new Sightings(world, renderer);
        widgets.visibility(sightings);
        switcher = new SceneSwitcher(config, scene, renderer);
    }

    /**
     * Opens a window or, with no display, an offscreen picture.
     *
     * @throws GraphicsUnavailableException if there is no OpenGL 3.3
     */
    public static Engine open(EngineConfig config) {
        return new Engine(config);
    }

    /** The world that is updated and drawn. */
    public World world() {
        requireUsable();
        return world;
    }

    /** The world's input. */
    public Input input() {
        requireUsable();
        return input;
    }

    /** The world's scene, whose size is the virtual one. */
    public Scene scene() {
        requireUsable();
        return scene;
    }

    /** The scene's widgets. One is in sight if the last frame drew a view of its entity, or of one below that. */
    public Widgets widgets() {
        requireUsable();
        return widgets;
    }

    /** The renderer. */
    public Renderer renderer() {
        requireUsable();
        return renderer;
    }

    /** The renderer's images, atlases and fonts. */
    public Assets assets() {
        return renderer().assets();
    }

    /**
     * Loads a plan's files in the background while the present scene runs. The first frame that finds them loaded
     * begins by clearing the scene and setting up the new one. A switch that has not got so far is cancelled.
     */
    public Loading switchScene(ScenePlan plan) {
        requireUsable();
        return switcher.begin(Objects.requireNonNull(plan, "the plan is null"));
    }

    /** The debug panel, which can be shown whatever the configuration said. */
    public DebugPanel debug() {
        requireUsable();
        return overlay.panel;
    }

    /** Whether no window is shown, by choice or for lack of a display. */
    public boolean isOffscreen() {
        return screen instanceof OffscreenScreen;
    }

    /**
     * Polls input, updates the world by {@code delta} seconds, and draws it. With {@link LoopType#ONE_STEP} the world
     * gets one fixed step's time instead.
     */
    public void frame(float delta) {
        requireBetweenFrames("frame");
        inFrame = true;
        try {
            switcher.advance();
            screen.poll(renderer);
            world.update(
                    loopType == LoopType.ONE_STEP && delta >= 0 ? world.time().fixedStep() : delta);
            screen.context().makeCurrent();
            sightings.noteFrame();
            screen.draw(renderer);
        } finally {
            inFrame = false;
        }
    }

    /** Runs frames until {@link #stop} is called or the player closes the window. */
    public void run() {
        requireBetweenFrames("run");
        long step = (long) (world.time().fixedStep() * 1e9);
        long last = System.nanoTime();
        long due = last;
        try {
            while (!isCloseRequested()) {
                long now = System.nanoTime();
                frame((now - last) * 1e-9f);
                last = now;
                if (loopType == LoopType.ONE_STEP || screen.isMinimised()) {
                    // A late frame is not made up for by a burst of early ones.
                    due = now - due > step ? now + step : due + step;
                    sleepUntil(due);
                }
            }
        } finally {
            stopping = false;
        }
    }

    /**
     * Whether the player has asked to close the window, or the game has called {@link #stop} since {@link #run} last
     * returned: the end of a loop that calls {@link #frame} itself.
     */
    public boolean isCloseRequested() {
        requireUsable();
        return stopping || screen.isCloseRequested();
    }

    /** Makes {@link #run} return after the present frame. */
    public void stop() {
        requireUsable();
        stopping = true;
    }

    /** The last frame's picture, at the size of the window's pixels. */
    public Pixels screenshot() {
        requireUsable();
        screen.context().makeCurrent();
        return screen.capture(renderer);
    }

    /** Resizes the window, or the offscreen picture. At 0 x 0 an offscreen game is updated and not drawn. */
    public void resize(int width, int height) {
        requireUsable();
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("the size is " + width + " x " + height + ", but cannot be negative");
        }
        screen.context().makeCurrent();
        screen.resize(width, height);
        screen.poll(renderer);
    }

    /** Changes the window's title. */
    public void setTitle(String title) {
        requireUsable();
        screen.setTitle(Objects.requireNonNull(title, "the title is null"));
    }

    /** Shows, hides or locks the window's cursor. */
    public void setCursorMode(CursorMode mode) {
        requireUsable();
        screen.setCursorMode(Objects.requireNonNull(mode, "the mode is null"));
    }

    /** What the player's keyboard has on the key in this position; offscreen, what a US one has. */
    public String label(Key key) {
        requireUsable();
        return screen.label(key);
    }

    /** Closes the world's systems, then the renderer and the window. A second call does nothing. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        requireBetweenFrames("close");
        Attempts attempts = new Attempts();
        attempts.run(world::close);
        closed = true;
        attempts.run(switcher::cancel);
        attempts.run(screen.context()::makeCurrent);
        attempts.run(renderer::close);
        attempts.run(screen::close);
        attempts.throwFirstFailure();
    }

    private static void sleepUntil(long due) {
        for (long left = due - System.nanoTime(); left > 0; left = due - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }

    private void requireBetweenFrames(String call) {
        requireUsable();
        if (inFrame) {
            throw new IllegalStateException(
                    "engine." + call + " cannot be called during a frame; call stop() to end the game");
        }
    }

    private void requireUsable() {
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException("the engine belongs to the thread \"" + owner.getName()
                    + "\", but was called from \"" + Thread.currentThread().getName() + "\"");
        }
        if (closed) {
            throw new IllegalStateException("the engine is closed");
        }
    }
}
