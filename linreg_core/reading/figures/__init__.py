"""Problems that give no pairs: an equation, labelled figures, or a program's output."""
