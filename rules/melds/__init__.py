"""One meld checker for Buraco, Canastra, Tranca, Cacheta and Pife."""
