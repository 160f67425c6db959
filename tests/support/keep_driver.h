// For one file of a test program that opens a window; support/render/canvas.c has it already. Once the
// graphics driver is unloaded, the leak checker cannot match what it holds against leaks.supp, so this keeps
// it loaded.
#pragma once

#include <dlfcn.h>

int dlclose(__attribute__((unused)) void *handle) {
    return 0;
}
