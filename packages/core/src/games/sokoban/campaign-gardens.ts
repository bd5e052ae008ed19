/** Roomy levels, each drawn around one idea, from easy to hard. */
export const GARDEN_LEVELS: readonly string[] = [
  // Heart: fill the tip first, since each box closes the way to the goal below it.
  `\
 #### ####
##  ###  ##
#    #    #
#  $ @ $  #
#    $    #
##       ##
 ##  .  ##
  ## . ##
   ##.##
    ###`,
  // Fish: pack a square in open water, leaving room to stand behind the next box.
  `\
   #######
  ##     ## ####
 ##  # $$ ###  #
##   ..  #     #
##   ..       @#
 ##    $$ ###  #
  ##     ## ####
   #######`,
  // Butterfly: shut in between two boxes, you must push one past its goal to get out.
  `\
#####   #####
#   ## ##   #
#  $ ### $  #
#  . $@$ .  #
##   ###   ##
#  .     .  #
#   #####   #
#####   #####`,
  // Colonnade: pillars stand just where you would like to push from.
  `\
  #######
 ##     ##
## $# #$ ##
#  $. .$  #
#  # @ #  #
#   . .   #
##  # #  ##
 ##     ##
  #######`,
  // Gate: the boxes in the doorways are home already, and still have to move.
  `\
  #######
 ##     ##
##       ##
#         #
####*#*####
#  $   $  #
##  .@.  ##
 ##     ##
  #######`,
  // Snail: the track is two wide, and a box that touches the outer wall never turns the corner.
  `\
 ##########
##        ##
#  $    $  #
#  ######  #
# $##..  $ #
#  ##..    #
#  #########
#     @ #
##      #
 ########`,
  // Hourglass: you start below the sand, and must break up through it before any can fall.
  `\
#########
#       #
#   $   #
## $ $ ##
 ## $ ##
  ## ##
 ##   ##
##  @  ##
#  ...  #
#   .   #
#########`,
  // Fir: five goals in a cross, whose middle is the way to all the others.
  `\
    ###
   ## ##
  ##   ##
 ##  $  ##
##  #.#  ##
#   ...   #
### #.# ###
#         #
#  $$@$$  #
####   ####
   #####`,
  // Padlock: the shackle holds no goal, but it is your way round to the far side.
  `\
  #######
 ##     ##
 #  ###  #
 #  # #  #
## ##### ##
# $ $ $ $ #
#   ...   #
#   #.#   #
##   @   ##
 #########`,
  // Key: a box in the shaft goes away from its goal, to be turned round in the bow.
  `\
 ######
##    ##
#   $  ########
#  #$    $...+#
#   $  ##  ####
##    ###  #
 ###### ####`,
  // Bowl: two rooms and two passages, and a box in either cuts the round trip.
  `\
 ###########
##   #     ##
#    #$ ..  #
#           #
# $@$## ..  #
## $   #   ##
 ###     ###
   #######`,
  // Temple: the loft is crowded, so goals serve as parking places before they are filled for good.
  `\
    #####
  ###   ###
### $$# $ ###
#  $ ...    #
## #$#.# # ##
 #    .    #
 #  # @ #  #
 ###########`,
];
