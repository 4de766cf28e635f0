"""The hand judge: does this hand win here, and what does it pay?"""
