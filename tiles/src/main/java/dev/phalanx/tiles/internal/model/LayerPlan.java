package dev.phalanx.tiles.internal.model;

import dev.phalanx.render.view.LayerName;
import dev.phalanx.tiles.TileMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where and how each layer of a map is drawn, by the settings of one entity. Once it has grown it makes no garbage. */
public final class LayerPlan {
    private LayerName[] sortingLayers = new LayerName[0];
    private @Nullable LayerName[] chosen = new LayerName[0];
    private boolean[] visible = new boolean[0];
    private boolean[] sorted = new boolean[0];
    private boolean[] inFront = new boolean[0];
    private float[] opacities = new float[0];

    public void make(MapModel map, LayerName first, List<TileMap.LayerSetting> settings) {
        int count = map.all.size();
        if (count > visible.length) {
            sortingLayers = new LayerName[count];
            chosen = new LayerName[count];
            visible = new boolean[count];
            sorted = new boolean[count];
            inFront = new boolean[count];
            opacities = new float[count];
        }
        for (int i = 0; i < count; i++) {
            chosen[i] = null;
            visible[i] = map.all.get(i).visible();
            sorted[i] = false;
            opacities[i] = 1;
        }
        for (int i = 0; i < settings.size(); i++) {
            apply(settings.get(i), map.layersNamed(settings.get(i).name()));
        }
        LayerName present = first;
        boolean afterSorted = false;
        for (int i = 0; i < count; i++) {
            LayerModel group = map.all.get(i).group();
            if (group != null) {
                visible[i] &= visible[group.index()];
                sorted[i] |= sorted[group.index()];
                opacities[i] *= opacities[group.index()];
            }
            LayerName own = chosen[i];
            if (own != null && !own.equals(present)) {
                present = own;
                afterSorted = false;
            }
            sortingLayers[i] = present;
            inFront[i] = afterSorted;
            afterSorted |= sorted[i];
        }
    }

    public LayerName sortingLayer(LayerModel layer) {
        return sortingLayers[layer.index()];
    }

    public boolean isVisible(LayerModel layer) {
        return visible[layer.index()];
    }

    public boolean isSorted(LayerModel layer) {
        return sorted[layer.index()];
    }

    /** Whether a sorted layer lies below it in its sorting layer. */
    public boolean isInFront(LayerModel layer) {
        return inFront[layer.index()];
    }

    public float opacity(LayerModel layer) {
        return opacities[layer.index()] * layer.opacity();
    }

    private void apply(TileMap.LayerSetting setting, List<LayerModel> layers) {
        for (int i = 0; i < layers.size(); i++) {
            int at = layers.get(i).index();
            Boolean shown = setting.visible();
            chosen[at] = setting.layer() == null ? chosen[at] : setting.layer();
            visible[at] = shown == null ? visible[at] : shown;
            sorted[at] |= setting.sorted();
            opacities[at] *= setting.opacity();
        }
    }
}
