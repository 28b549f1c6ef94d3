"""The kiosk: a show of computer games that runs unattended, and short games for visitors."""
