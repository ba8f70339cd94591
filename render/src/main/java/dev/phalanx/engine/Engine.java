package dev.phalanx.engine;

import dev.phalanx.ecs.World;
import dev.phalanx.engine.internal.screen.FramePacer;
import dev.phalanx.engine.internal.screen.OffscreenScreen;
import dev.phalanx.engine.internal.screen.Screen;
import dev.phalanx.engine.internal.screen.ScreenFactory;
import dev.phalanx.engine.internal.screen.WindowEvents;
import dev.phalanx.engine.internal.ui.WidgetVisibility;
import dev.phalanx.input.Input;
import dev.phalanx.input.Key;
import dev.phalanx.input.glfw.CursorMode;
import dev.phalanx.internal.Failures;
import dev.phalanx.render.Renderer;
import dev.phalanx.render.asset.Assets;
import dev.phalanx.render.asset.Pixels;
import dev.phalanx.render.view.ParticleEmitter;
import dev.phalanx.render.view.Particles;
import dev.phalanx.render.view.SpriteAnimator;
import dev.phalanx.scene.Scene;
import dev.phalanx.widget.Widgets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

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
    private static final long SECOND = 1_000_000_000;
    private static final long MINIMISED_FRAME = SECOND / 60;

    /** X11 ends a program that hands it more than 16 MiB at once. */
    private static final int MOST_ICON_PIXELS = 2_000_000;

    private final Thread owner = Thread.currentThread();
    private final LoopType loopType;
    private final World world;
    private final Input input;
    private final Scene scene;
    private final Widgets widgets;
    private final Screen screen;
    private final Renderer renderer;
    private final Particles particles;
    private final WidgetVisibility visibility;
    private final SceneSwitcher switcher;
    private final Overlay overlay;
    private final Display display;
    private final Clipboard clipboard;
    private final WindowEvents windowEvents;
    private final FramePacer pacer = FramePacer.forThisMachine();
    private final List<Runnable> updateTasks = new ArrayList<>();
    private final Deque<Runnable> closeTasks = new ArrayDeque<>();
    private CursorImage cursorImage = CursorImage.ARROW;
    private boolean stopping;
    private boolean inFrame;
    private volatile boolean closed;

    private Engine(EngineConfig config) {
        loopType = config.loopType;
        world = config.worldBuilder().build();
        input = Input.install(world);
        scene = Scene.install(world);
        scene.setSize(config.renderer.layout().width(), config.renderer.layout().height());
        widgets = Widgets.install(scene);
        screen = new ScreenFactory(config.window, input, GraphicsUnavailableException::new).open();
        try {
            renderer = Renderer.create(world, config.renderer);
        } catch (RuntimeException e) {
            screen.close();
            throw e;
        }
        screen.poll(renderer);
        SpriteAnimator.install(world, renderer.assets());
        particles = Particles.install(world, renderer.assets());
        renderer.addViewType(ParticleEmitter.class, particles.quadEmitter());
        overlay = new Overlay(config, scene, input, renderer);
        input.setPointerSpace(new EnginePointerSpace(renderer, config.renderer.layout(), overlay.panel));
        visibility = new WidgetVisibility(world, renderer);
        widgets.visibility(visibility);
        switcher = new SceneSwitcher(config, scene, renderer);
        display = new Display(screen, config, this::requireUsable);
        clipboard = new Clipboard(isOffscreen(), this::requireUsable);
        windowEvents = new WindowEvents(world, screen);
    }

    /**
     * Opens a window or, with no display, an offscreen picture.
     *
     * @throws GraphicsUnavailableException if there is no OpenGL 3.3, or the display that is named cannot be opened
     */
    public static Engine open(EngineConfig config) {
        return new Engine(config);
    }

    /** The world that is updated and drawn. Any thread may ask for it, to call {@link World#submit}. */
    public World world() {
        requireOpen();
        return world;
    }

    /** The world's input. A system may ask for it on whichever thread it runs. */
    public Input input() {
        requireOpen();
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

    /**
     * Runs a task of an add-on in every frame, after all systems and before the drawing, and also while the window is
     * minimised. The renderer's camera is then that of the coming picture.
     */
    public void afterUpdate(Runnable task) {
        requireUsable();
        updateTasks.add(Objects.requireNonNull(task, "the task is null"));
    }

    /** Runs a task when the engine closes, after the world has and before the renderer does; the last added first. */
    public void onClose(Runnable task) {
        requireUsable();
        closeTasks.push(Objects.requireNonNull(task, "the task is null"));
    }

    /** The number of particles, and their limit. A system may ask for it on whichever thread it runs. */
    public Particles particles() {
        requireOpen();
        return particles;
    }

    /** The debug panel, which can be shown whatever the configuration said. */
    public DebugPanel debug() {
        requireUsable();
        return overlay.panel;
    }

    /** The monitors, full screen, vsync and the frame-rate cap. */
    public Display display() {
        requireUsable();
        return display;
    }

    /** The text that the player copies and pastes. */
    public Clipboard clipboard() {
        requireUsable();
        return clipboard;
    }

    /** Whether the window has the keyboard. Offscreen it has, unless a test has called {@code feed().focus(false)}. */
    public boolean isFocused() {
        requireUsable();
        return screen.isFocused();
    }

    /** Whether the window is minimised, or the offscreen picture has no size. The game then runs undrawn. */
    public boolean isMinimised() {
        requireUsable();
        return screen.isMinimised();
    }

    /** Whether no window is shown, by choice or for lack of a display. */
    public boolean isOffscreen() {
        return screen instanceof OffscreenScreen;
    }

    /**
     * Polls input, updates the world by {@code delta} seconds, and draws it. With {@link LoopType#ONE_STEP} the world
     * gets one fixed step's time instead. In a window it then waits for the frame-rate cap, and sleeps while the window
     * is minimised. Offscreen it never waits.
     */
    public void frame(float delta) {
        updateAndDraw(delta);
        if (!isOffscreen()) {
            pacer.await(shortestFrame());
        }
    }

    /** Runs frames until {@link #stop} is called or the player closes the window. */
    public void run() {
        requireBetweenFrames("run");
        long step = (long) (world.time().fixedStep() * 1e9);
        long last = System.nanoTime();
        pacer.restart();
        try {
            while (!isCloseRequested()) {
                long now = System.nanoTime();
                updateAndDraw((now - last) * 1e-9f);
                last = now;
                pacer.await(loopType == LoopType.ONE_STEP ? step : shortestFrame());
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

    /**
     * Resizes the window, or the offscreen picture. As at the start, a window grows by the desktop's scale, and shrinks
     * in proportion if the monitor has no room for it. In full screen this is the size that it comes back with. At
     * 0 x 0 an offscreen game is updated and not drawn.
     */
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

    /**
     * Changes the window's icon. The desktop picks among the sizes, which may have 2,000,000 pixels in all; with none,
     * its default comes back. macOS and Wayland take the icon from the installed application instead.
     */
    public void setIcon(Pixels... sizes) {
        requireUsable();
        List<Pixels> pictures = Arrays.stream(sizes)
                .map(size -> Objects.requireNonNull(size, "a picture of the icon is null"))
                .toList();
        long pixels = pictures.stream()
                .mapToLong(picture -> (long) picture.width() * picture.height())
                .sum();
        if (pixels > MOST_ICON_PIXELS) {
            throw new IllegalArgumentException("the icon has " + pixels + " pixels, but the limit is "
                    + MOST_ICON_PIXELS + "; sizes from 16 x 16 to 256 x 256 are usual");
        }
        screen.setIcon(pictures);
    }

    /** What the cursor looks like over the window; {@link CursorImage#ARROW} at first. */
    public CursorImage cursorImage() {
        requireUsable();
        return cursorImage;
    }

    /** Changes what the cursor looks like. Giving the same image in every frame costs nothing. */
    public void setCursorImage(CursorImage image) {
        requireUsable();
        if (!cursorImage.equals(Objects.requireNonNull(image, "the image is null"))) {
            screen.setCursor(image.cursor);
            cursorImage = image;
        }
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
        Throwable failure = Failures.attempt(null, world::close);
        closed = true;
        failure = Failures.attempt(failure, switcher::cancel);
        failure = Failures.attempt(failure, screen.context()::makeCurrent);
        for (Runnable task : closeTasks) {
            failure = Failures.attempt(failure, task);
        }
        failure = Failures.attempt(failure, renderer::close);
        Failures.rethrow(Failures.attempt(failure, screen::close));
    }

    private void updateAndDraw(float delta) {
        requireBetweenFrames("frame");
        inFrame = true;
        try {
            switcher.advance();
            screen.poll(renderer);
            windowEvents.sendChanges();
            world.update(
                    loopType == LoopType.ONE_STEP && delta >= 0 ? world.time().fixedStep() : delta);
            for (int i = 0; i < updateTasks.size(); i++) {
                updateTasks.get(i).run();
            }
            screen.context().makeCurrent();
            visibility.noteFrame();
            screen.draw(renderer);
        } finally {
            inFrame = false;
        }
    }

    /** In nanoseconds. */
    private long shortestFrame() {
        int cap = display.frameRateCap();
        return Math.max(cap == 0 ? 0 : SECOND / cap, screen.isMinimised() ? MINIMISED_FRAME : 0);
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
        requireOpen();
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the engine is closed");
        }
    }
}
