"""A night at the table: seats, money, history and the buttons. No widgets live here."""
