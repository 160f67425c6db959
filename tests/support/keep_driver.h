// For a test that opens a window without support/render/canvas.h. Once the graphics driver is unloaded, the
// leak checker cannot match what it holds against leaks.supp, so this keeps it loaded.
#pragma once

#include <dlfcn.h>

int dlclose(__attribute__((unused)) void *handle) {
    return 0;
}
