// Sine and cosine that give the same bits everywhere, which libm's do not.
// Angles are degrees, and right angles are exact, so a box turned by 90 stays flush.
#pragma once

#define TRIG_PI 3.14159265358979323846
#define RADIANS_PER_DEGREE (TRIG_PI / 180)

double trig_sin(double degrees);
double trig_cos(double degrees);
