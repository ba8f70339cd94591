package dev.phalanx.audio.internal.mix;

import dev.phalanx.audio.internal.device.OpenAlOutput;
import dev.phalanx.audio.internal.device.OutputChannel;
import dev.phalanx.audio.internal.format.SampleLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that is playing. Whoever uses it, a voice or a bus holds this object's monitor, and runs no code of the game's
 * meanwhile. Only {@link #tick} and {@link #setOutput} call OpenAL.
 *
 * <p>A voice needs no channel of the output: without one, the clock moves it on. That one idea covers a loop that is
 * out of earshot or over the limit, a machine with no device, and a change of device or of a file. In each case the
 * voice gives up its channel, and later takes another at the position that it has reached.
 */
public final class Mixer {
    public final BusState master = new BusState("master", null);

    /** Those that have begun, and that no tick has found to be over. */
    public final List<Voice> voices = new ArrayList<>();

    public int voiceLimit = 32;

    private final List<Voice> slots = new ArrayList<>();
    private final List<Voice> spare = new ArrayList<>();
    private final Map<String, BusState> busesByName = new HashMap<>(Map.of(master.name, master));
    private final List<BusState> buses = new ArrayList<>(List.of(master));
    private final VoiceRanking ranking = new VoiceRanking();
    private @Nullable OpenAlOutput output;
    private boolean rankingDue;
    private int heard;

    public BusState bus(String name) {
        BusState bus = busesByName.get(name);
        if (bus == null) {
            bus = new BusState(name, master);
            busesByName.put(name, bus);
            buses.add(bus);
        }
        return bus;
    }

    /** A new voice, which the caller fills in. */
    public Voice begin(Voice.Kind kind) {
        if (spare.isEmpty()) {
            slots.add(new Voice(slots.size(), master));
            spare.add(slots.get(slots.size() - 1));
        }
        Voice voice = spare.remove(spare.size() - 1);
        voice.begin();
        voice.kind = kind;
        voices.add(voice);
        return voice;
    }

    /** Null if it is over, or is no id at all. */
    public @Nullable Voice find(long id) {
        int slot = (int) id;
        Voice voice = slot >= 0 && slot < slots.size() ? slots.get(slot) : null;
        return voice != null && voice.id == id && !voice.over && voice.kind != Voice.Kind.COMPONENT ? voice : null;
    }

    /** Ends the one-shots of updates that no frame has released. */
    public void dropUnreleased() {
        for (int i = 0; i < voices.size(); i++) {
            Voice voice = voices.get(i);
            voice.over |= voice.ofUpdate && !voice.released && !voice.isLooping();
        }
        recycleEnded();
    }

    /** Has the next tick choose anew which voices are heard. */
    public void rankAgain() {
        rankingDue = true;
    }

    /** How many voices the last ranking has let be heard, less those that have ended since. */
    public int heard() {
        return heard;
    }

    public boolean hasOutput() {
        return output != null;
    }

    /** Takes all voices off the old output, which the caller then closes. */
    synchronized void setOutput(@Nullable OpenAlOutput next) {
        if (output != null) {
            output.enter();
            voices.forEach(this::unbind);
        }
        output = next;
        rankingDue = true;
    }

    /** Catches up with the time that has passed, and passes all changes on to the output. */
    synchronized void tick(double seconds) {
        if (output != null) {
            output.enter();
            output.age(seconds);
        }
        for (int i = 0; i < buses.size(); i++) {
            buses.get(i).volume.advance(seconds);
        }
        for (int i = 0; i < voices.size(); i++) {
            advance(voices.get(i), seconds);
        }
        boolean ranks = rankingDue;
        rankingDue = false;
        if (ranks) {
            ranking.rank(voices, voiceLimit);
        }
        for (int i = 0; i < voices.size(); i++) {
            updateChannel(voices.get(i), ranks);
        }
        recycleEnded();
        for (int rank = 0; ranks && rank < ranking.count(); rank++) {
            bind(ranking.get(rank));
        }
    }

    private void advance(Voice voice, double seconds) {
        if (!voice.started || voice.over || voice.data == null) {
            return;
        }
        voice.fade.advance(seconds);
        SampleLayout layout = voice.data.layout;
        if (voice.channel != null) {
            voice.over = !voice.channel.follow();
            voice.position = voice.channel.position();
            if (voice.over && voice.isLooping()) {
                // Only a device can end a loop, by failing. It goes on when it has a channel again.
                voice.over = false;
                unbind(voice);
            }
        } else if (!voice.waiting) {
            voice.position += seconds * layout.rate() * voice.pitch;
            voice.position = voice.isLooping() ? layout.wrapped(voice.position) : voice.position;
        }
        voice.over |= !voice.isLooping() && voice.position >= layout.frames();
        voice.over |= voice.stopping && voice.fade.level() == 0;
    }

    private void updateChannel(Voice voice, boolean ranked) {
        voice.started |= ranked && voice.released && !voice.waiting;
        if (voice.channel != null) {
            if (voice.over || !voice.heard || (ranked && voice.channel.data() != voice.data)) {
                unbind(voice);
            } else {
                voice.channel.set(voice.gain(), voice.pitch, voice.finalPan());
            }
        }
    }

    /** One that still has a channel waits for the next tick to take that away. */
    private void recycleEnded() {
        int kept = 0;
        heard = 0;
        for (int i = 0; i < voices.size(); i++) {
            Voice voice = voices.get(i);
            if (voice.over && voice.channel == null) {
                voice.heard = false;
                voice.forgetFile();
                spare.add(voice);
            } else {
                heard += voice.heard ? 1 : 0;
                voices.set(kept++, voice);
            }
        }
        while (voices.size() > kept) {
            voices.remove(voices.size() - 1);
        }
    }

    private void bind(Voice voice) {
        if (output != null && voice.heard && voice.channel == null && voice.data != null) {
            double frame = voice.isLooping() ? voice.data.layout.wrapped(voice.position) : voice.position;
            OutputChannel channel = output.take(voice.data, (int) frame, voice.isLooping());
            if (channel != null) {
                channel.set(voice.gain(), voice.pitch, voice.finalPan());
                channel.start();
                voice.channel = channel;
            }
        }
    }

    private void unbind(Voice voice) {
        if (output != null && voice.channel != null) {
            output.release(voice.channel);
            voice.channel = null;
        }
    }
}
