#include "app/panes.h"

#define SIDE_BY_SIDE_ASPECT 2.0f
#define UPRIGHT_ASPECT 0.9f
#define FRAMED_ASPECT (16.0f / 9)
// The share of a change of shape that the vertical field of view takes up. More would cut off the car.
#define VERTICAL_SHARE 0.3f
// Of the angle that a strip loses at its lower edge, where the car is, this much is won back by looking down.
#define DIP_SHARE 0.5f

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
    float dip_rad = DIP_SHARE * fmaxf(camera.vertical_fov_rad / 2 - atanf(spread), 0);
    return (Camera){camera.position,
                    v3_along(glms_vec3_scale(camera.forward, cosf(dip_rad)), camera.up, -sinf(dip_rad)),
                    v3_along(glms_vec3_scale(camera.up, cosf(dip_rad)), camera.forward, sinf(dip_rad)),
                    2 * atanf(spread)};
}
