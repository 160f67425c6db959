// The courts in assets/courts, which docs/arenas.md describes.
#pragma once

#include "level/court/court.h"

// Adds the pieces and the spawn points.
void design_build(Court *court, Design design);
