package dev.phalanx.audio.internal.device;

import static org.lwjgl.openal.ALC10.alcIsExtensionPresent;
import static org.lwjgl.openal.ALC11.ALC_ALL_DEVICES_SPECIFIER;
import static org.lwjgl.openal.SOFTSystemEvents.ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT;
import static org.lwjgl.openal.SOFTSystemEvents.ALC_PLAYBACK_DEVICE_SOFT;
import static org.lwjgl.openal.SOFTSystemEvents.alcEventControlSOFT;
import static org.lwjgl.openal.SOFTSystemEvents.nalcEventCallbackSOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.ALUtil;
import org.lwjgl.openal.SOFTSystemEventProc;

/** The devices that OpenAL finds. It has one callback for the whole process, which the open finders share. */
public final class SystemDevices implements DeviceFinder {
    private static final AtomicInteger DEFAULT_CHANGES = new AtomicInteger();
    private static @Nullable SOFTSystemEventProc callback;
    private static int finders;

    public SystemDevices() {
        addFinder();
    }

    @Override
    public @Nullable OpenAlOutput openDefault() {
        return OpenAlOutput.openDefault();
    }

    @Override
    public int defaultChanges() {
        return DEFAULT_CHANGES.get();
    }

    @Override
    public List<String> names() {
        return Objects.requireNonNullElse(ALUtil.getStringList(NULL, ALC_ALL_DEVICES_SPECIFIER), List.of());
    }

    @Override
    public void close() {
        removeFinder();
    }

    private static synchronized void addFinder() {
        if (callback == null && alcIsExtensionPresent(NULL, "ALC_SOFT_system_events")) {
            // It runs on a thread of the system's, where a call of OpenAL could deadlock.
            callback = SOFTSystemEventProc.create((event, deviceType, device, length, message, user) -> {
                if (event == ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT && deviceType == ALC_PLAYBACK_DEVICE_SOFT) {
                    DEFAULT_CHANGES.incrementAndGet();
                }
            });
            nalcEventCallbackSOFT(callback.address(), NULL);
            alcEventControlSOFT(new int[] {ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT}, true);
        }
        finders++;
    }

    private static synchronized void removeFinder() {
        if (--finders == 0 && callback != null) {
            nalcEventCallbackSOFT(NULL, NULL);
            callback.free();
            callback = null;
        }
    }
}
