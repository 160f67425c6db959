#include "app/panes.h"

#define SIDE_BY_SIDE_ASPECT 2.0f
#define UPRIGHT_ASPECT 0.9f
#define FRAMED_ASPECT (16.0f / 9)
// The share of a change of shape that the vertical field of view takes up. More would cut off the car.
#define VERTICAL_SHARE 0.4f

static float aspect_of(Viewport viewport) {
    return (float)max_int(viewport.width, 1) / max_int(viewport.height, 1);
}

PaneGrid pane_grid(Viewport window, int players) {
    assert(players >= 1 && players <= MAX_PANES);
    PaneGrid grid = {.count = players > 2 ? MAX_PANES : players, .columns = 1};
    if (players > 1 && aspect_of(window) >= (players == 2 ? SIDE_BY_SIDE_ASPECT : UPRIGHT_ASPECT)) {
        grid.columns = 2;
    }
    int rows = grid.count / grid.columns;
    for (int i = 0; i < grid.count; i++) {
        int column = i % grid.columns, row = i / grid.columns;
        int left = window.width * column / grid.columns, right = window.width * (column + 1) / grid.columns;
        int top = window.height * row / rows, bottom = window.height * (row + 1) / rows;
        grid.cells[i] = (Viewport){window.x + left, window.y + top, right - left, bottom - top};
    }
    return grid;
}

Camera pane_camera(Camera camera, Viewport cell) {
    float spread = tanf(camera.vertical_fov_rad / 2) * powf(FRAMED_ASPECT / aspect_of(cell), VERTICAL_SHARE);
    camera.vertical_fov_rad = 2 * atanf(spread);
    return camera;
}
