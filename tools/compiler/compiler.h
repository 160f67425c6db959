// From a model as somebody saved it to the bytes of a .nsm file. docs/modding.md is the manual.
#pragma once

#include "model/model.h"

typedef enum { AXIS_UNSET, AXIS_X, AXIS_Y, AXIS_Z, AXIS_MINUS_X, AXIS_MINUS_Y, AXIS_MINUS_Z } Axis;

// Zero is the default for all but the path.
typedef struct {
    const char *path;
    const char *name;
    bool has_kind; // otherwise it is a car if it has wheels and no spawn points
    ModelKind kind;
    float scale;
    Axis up, forward; // the source's; not along one line
} CompileDesc;

// The result passes model_view. Every error names the source.
bool compile_model(const CompileDesc *desc, Arena *arena, FileBytes *out, Error *error);
