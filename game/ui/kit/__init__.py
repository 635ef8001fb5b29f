"""What every scene is made with: text, drawing, input and widgets. It knows no rules."""
