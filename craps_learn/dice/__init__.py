"""Fair, loaded and scripted dice, and the physics of a throw."""
