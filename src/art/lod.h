// Levels of detail. Every level keeps the outline of the one before.
#pragma once

typedef enum { LOD_NEAR, LOD_MIDDLE, LOD_FAR, LOD_HORIZON, LOD_COUNT } Lod;
