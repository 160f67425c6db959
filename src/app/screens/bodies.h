// The choice among the car bodies in the player's folder.
#pragma once

#include "model/library.h"
#include "ui/ui.h"

// Zero has none.
typedef struct {
    char names[MODEL_LIBRARY_MAX][MODEL_NAME_SIZE];
    int count;
} Bodies;

// Reads the folder, so call it when a screen opens.
void bodies_list(Bodies *bodies);
// A row that changes `body`, which is a model_body_id or 0.
void bodies_row(const Bodies *bodies, Ui *ui, Rect rect, int *body);
