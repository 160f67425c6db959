// How a window is shared among the players in front of it.
#pragma once

#include "net/lobby.h"
#include "render/renderer.h"

enum { MAX_PANES = MAX_LOCAL_PLAYERS };

// In reading order. They cover the window exactly, so three players leave one cell spare.
typedef struct {
    Viewport cells[MAX_PANES];
    int count, columns;
} PaneGrid;

PaneGrid pane_grid(Viewport window, int players);

// Cameras are framed for a whole screen. This is the same one for a cell of another shape: a strip does not
// become a fisheye, nor a narrow cell a keyhole.
Camera pane_camera(Camera camera, Viewport cell);
